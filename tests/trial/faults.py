"""Later releases, as edits to the machine's checkout."""

from tests.trial.machine import CHECKOUT

_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9999", "{last}"


def upgrade():
    op.create_table("trial", sa.Column("user_id", sa.String(16), sa.ForeignKey("users.id")))
    op.execute("DELETE FROM sessions")
"""
_BROKEN = "\ndef create_app():\n    raise RuntimeError('broken on purpose')\n"
_APP = f"{CHECKOUT}/src/yachtclub/app.py"
_NEW_FILE = f"{CHECKOUT}/migrations/versions/9999_trial.py"


def break_release(machine):
    """Its migration signs everyone out, and then it does not start."""
    last = max(file.name[:4] for file in machine.path(_NEW_FILE).parent.glob("*.py"))
    machine.write(_NEW_FILE, _MIGRATION.format(last=last))
    machine.write(_APP, machine.path(_APP).read_text() + _BROKEN)


def mend_release(machine):
    machine.path(_NEW_FILE).unlink()
    machine.write(_APP, machine.path(_APP).read_text().removesuffix(_BROKEN))


def assert_went_back(said, reason="broken on purpose"):
    assert reason in said, said
    assert "The version from before is running again" in said, said
