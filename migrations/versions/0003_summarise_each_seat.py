"""Keep a game's analysis with its seats"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    _move_analyses()
    op.execute("DELETE FROM tickets")
    op.execute("DELETE FROM connections")  # Every server has stopped.
    with op.batch_alter_table("connections") as connections:
        connections.drop_column("pings")


def _move_analyses() -> None:
    """An analysis also marks that its game's drills were made. Accuracy is worked out again."""
    op.add_column("seats", sa.Column("summary", sa.Text()))
    op.execute(
        "UPDATE seats SET summary = results.analysis FROM results"
        " WHERE results.game_id = seats.game_id AND results.seat = seats.seat"
        " AND results.analysis IS NOT NULL"
    )
    with op.batch_alter_table("results") as results:
        results.drop_column("accuracy")
        results.drop_column("analysis")
