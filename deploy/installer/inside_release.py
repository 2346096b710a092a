"""What the installer asks of the app's own code. A release's Python runs it, as the site's user."""

import os
import subprocess
import sys
from pathlib import Path

from psycopg.conninfo import conninfo_to_dict, make_conninfo

from yachtclub.settings import SetupError, load_settings, use_env_file
from yachtclub.store.backup import restore
from yachtclub.store.engine import explaining_failure, open_engine, sqlite_file
from yachtclub.store.migrate import stored_version
from yachtclub.store.server_lock import ServerLock

# pg_restore drops only what the dump has, and the migration's new tables would be in its way.
_DROP_TABLES = rb"""
SELECT format('DROP TABLE IF EXISTS %I CASCADE', tablename) FROM pg_tables
WHERE schemaname = current_schema() AND tableowner = current_user \gexec
"""
# Its script empties `search_path`, and a pooler would pass that on to the next client.
_RESET = b"RESET ALL;"


def main(settings_file: str, question: str, version: str = "") -> None:
    os.umask(0o077)
    use_env_file(Path(settings_file))
    settings = load_settings()
    engine = open_engine(settings.database)
    file = sqlite_file(engine)
    match question:
        case "address":
            print(settings.base_url or "")
        case "migration" if file is None or file.exists():
            with explaining_failure(engine):
                print(stored_version(engine) or "")
        case "dump" if file is None:  # On SQLite, a migration makes its own backup.
            dump = settings.data_dir / f"yachtclub.at-{stored_version(engine)}.dump"
            _postgres(settings.database, "pg_dump", "--format=custom", f"--file={dump}")
        case "undo" if file is None:
            dump = settings.data_dir / f"yachtclub.at-{version}.dump"
            as_sql = ["pg_restore", "--clean", "--if-exists", "--no-owner", "--file=-", str(dump)]
            script = _DROP_TABLES + subprocess.check_output(as_sql) + _RESET
            all_or_nothing = ("--single-transaction", "--set=ON_ERROR_STOP=1", "--file=-")
            # Another machine may have migrated it since the dump, and be serving players.
            no_server = ServerLock(engine, shared=False)
            no_server.acquire("another server is using the database, so it is left as it is")
            _postgres(settings.database, "psql", "--no-psqlrc", *all_or_nothing, script=script)
            no_server.release()
        case "undo" if file:
            restore(engine, file.with_stem(f"{file.stem}.at-{version}"))


def _postgres(url: str, *command: str, script: bytes = b"") -> None:
    """The password goes by the environment, which other users cannot read."""
    options = conninfo_to_dict(url)
    if password := options.pop("password", None):
        os.environ["PGPASSWORD"] = str(password)
    address = make_conninfo("", **options)
    subprocess.run([*command, f"--dbname={address}"], input=script, check=True)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except FileNotFoundError as error:
        sys.exit(f"{error.filename} is missing. PostgreSQL's programs are in postgresql-client.")
    except subprocess.CalledProcessError as error:
        sys.exit(error.returncode)
    except SetupError as error:
        sys.exit(str(error))
