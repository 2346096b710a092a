"""Makes things happen at the same moment."""

import threading
from concurrent.futures import ThreadPoolExecutor


def at_once(*calls):
    """Their results, in order."""
    ready = threading.Barrier(len(calls))

    def run(call):
        ready.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))
