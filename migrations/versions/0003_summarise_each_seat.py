"""Keep a game's analysis with its seats, and one record of a deleted identity"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    _move_analyses()
    _move_name_locks()
    _create_link("seen_deals", "deal_id", "deals")
    _create_link("room_invitations", "room_id", "rooms", _created_at())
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


def _move_name_locks() -> None:
    op.create_table(
        "deleted_identities",
        sa.Column("identity_hash", sa.Text(), primary_key=True),
        sa.Column("record", sa.Text(), nullable=False),
        _created_at(),
    )
    op.execute(
        "INSERT INTO deleted_identities (identity_hash, record, created_at)"
        """ SELECT identity_hash, '{"name_locked": true}', created_at FROM kept_locks"""
    )
    op.drop_table("kept_locks")


def _create_link(name: str, column: str, table: str, *more: sa.Column[int]) -> None:
    """A table of players, by a row of another table."""
    op.create_table(
        name,
        sa.Column(column, sa.Text, sa.ForeignKey(f"{table}.id", ondelete="CASCADE")),
        sa.Column("user_id", sa.Text, sa.ForeignKey("users.id", ondelete="CASCADE"), index=True),
        *more,
        sa.PrimaryKeyConstraint(column, "user_id"),
    )


def _created_at() -> sa.Column[int]:
    return sa.Column("created_at", sa.BigInteger(), nullable=False)
