"""Settings of the whole Python process, which suit one that does nothing but serve the site."""

import atexit
import gc
import sys
import threading
import time

from yachtclub.app import create_app

_YOUNG_COLLECTION_SECONDS = 0.1


def create_tuned_app() -> object:
    """What `yachtclub serve` runs in each worker."""
    app = create_app()
    tune_interpreter()
    return app


def tune_interpreter() -> None:
    # A move changes threads a dozen times, and each time a busy one may keep it this long.
    sys.setswitchinterval(0.0005)
    # What exists at start-up lives for ever, and full collections are left to upkeep/garbage.py.
    gc.freeze()
    gc.set_threshold(50_000, 10, 1_000_000)
    threading.Thread(target=_collect_young, name="garbage", daemon=True).start()
    # Python would go through every closed socket's objects on its way out.
    atexit.register(gc.freeze)


def _collect_young() -> None:
    """Moves replace thousands of objects and add few, so Python would wait, and then pause long."""
    # Early releases of Python 3.14 have no third threshold, and there 1 scans old objects too.
    generation = 1 if gc.get_threshold()[2] else 0
    while True:
        time.sleep(_YOUNG_COLLECTION_SECONDS)
        gc.collect(generation)
