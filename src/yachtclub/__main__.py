import gc


def run() -> None:
    gc.set_threshold(50_000)  # Imports make many objects and little garbage.
    from yachtclub.cli import main

    main()


if __name__ == "__main__":
    run()
