"""An event loop for a test."""

import asyncio
from concurrent.futures import ThreadPoolExecutor


def run_async(work):
    """In a thread of its own: once a browser has started, Playwright's loop runs in the test's."""
    with ThreadPoolExecutor() as thread:
        return thread.submit(asyncio.run, work).result()
