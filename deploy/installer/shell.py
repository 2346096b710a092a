"""Running commands, writing files and telling the operator."""

import os
import shlex
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

LOG = Path("/var/log/yachtclub-install.log")


class Failure(Exception):
    """The message says what went wrong, and what to do."""


def say(text: str) -> None:
    with suppress(OSError):  # The terminal may be gone.
        os.write(1, f"{text}\n".encode())


def step(text: str) -> None:
    say(f"==> {text}")


def run(*command: str | Path, remedy: str = "") -> str:
    """Returns its output. That may hold a secret, so only a failure's is logged."""
    done = _run(command)
    log(f"$ {shlex.join(map(str, command))}\n{done.stdout * bool(done.returncode)}{done.stderr}")
    if done.returncode:
        said = last_lines(done.stderr or done.stdout)
        raise Failure(f"a command failed, and {LOG} has all of it:\n{said}\n{remedy}".strip())
    return done.stdout.strip()


def ask(*command: str | Path) -> str:
    """For a question whose answer may come with any exit status."""
    return _run(command).stdout.strip()


def _run(command: tuple[str | Path, ...]) -> subprocess.CompletedProcess[str]:
    # In a session of its own, so that it too outlives the terminal.
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        errors="replace",
        cwd="/",
        close_fds=False,
        start_new_session=True,
    ) as process:
        try:
            output, errors = process.communicate()
        except KeyboardInterrupt:
            # dpkg or a migration that is cut off leaves more to mend than one that ends.
            say("\nWaiting for this step to end")
            with uninterrupted():
                process.communicate()
            raise
    return subprocess.CompletedProcess(command, process.returncode, output, errors)


@contextmanager
def uninterrupted() -> Iterator[None]:
    before = {each: signal.signal(each, signal.SIG_IGN) for each in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)


def log(text: str) -> None:
    with suppress(OSError), LOG.open("a") as file:  # A full disk must not stop the way back.
        file.write(text)


def last_lines(text: str) -> str:
    return "\n".join(f"    {line[:300]}" for line in text.strip().splitlines()[-8:])


def write(file: Path, text: str, mode: int = 0o644) -> None:
    """The file appears whole or not at all."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f".{file.name}.new")
    with open(draft, "w", opener=lambda path, flags: os.open(path, flags, mode)) as written:
        written.write(text)
        written.flush()
        os.fsync(written.fileno())
    draft.replace(file)
