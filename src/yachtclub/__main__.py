import gc


def run() -> None:
    gc.disable()  # Imports make many objects and little garbage.
    from yachtclub.cli import main

    gc.freeze()
    gc.set_threshold(50_000)
    gc.enable()
    main()


if __name__ == "__main__":
    run()
