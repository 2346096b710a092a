"""The background process. It takes a cache folder as its argument and a ruleset on its input."""

import os
import pickle
import sys
import threading
from pathlib import Path

from yachtclub.strategy.shelf import Shelf


def _end_with_parent() -> None:
    """The parent holds the input open, and the system closes it however the parent dies."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def main() -> None:
    ruleset = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        Shelf(Path(sys.argv[1]), ruleset).build(progress=lambda share: None)
    except OSError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
