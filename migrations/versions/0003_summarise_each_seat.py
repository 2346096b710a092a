"""Add seats' summaries, nickname accounts, tournaments and pushes, and mend old copies"""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    _move_analyses()
    _move_name_locks()
    _order_results_by_time()
    _unlist_after_claims()
    _count_rooms_against_the_cpu()
    _add_nickname_accounts()
    _create_link("seen_deals", "deal_id", "deals")
    _create_link("room_invitations", "room_id", "rooms", _created_at())
    _add_tournaments()
    _add_games_over_days()
    _add_pushes()
    _add_daily_puzzles()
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


def _order_results_by_time() -> None:
    op.drop_index("ix_results_user_id_ruleset_id", "results")
    op.drop_index("ix_results_user_id_ruleset_mode_id", "results")
    for filters in ([], ["ruleset"], ["ruleset", "mode"]):
        columns = ["user_id", *filters, "finished_at", "id"]
        op.create_index(f"ix_results_{'_'.join(columns)}", "results", columns)


def _unlist_after_claims() -> None:
    """A player with an unlisted attempt in a challenge is not ranked, nor listed in a later one."""
    in_challenges = (
        "SELECT challenge_id, user_id, game_id, listed, created_at FROM attempts"
        " JOIN deals ON deals.id = attempts.deal_id JOIN games ON games.id = attempts.game_id"
        " WHERE challenge_id IS NOT NULL"
    )
    op.execute(
        "UPDATE entrants SET games = NULL WHERE (challenge_id, user_id) IN"
        f" (SELECT challenge_id, user_id FROM ({in_challenges}) AS own WHERE NOT listed)"
    )
    op.execute(
        "UPDATE attempts SET listed = FALSE WHERE game_id IN"
        f" (SELECT later.game_id FROM ({in_challenges}) AS later"
        f" JOIN ({in_challenges}) AS earlier USING (challenge_id, user_id)"
        " WHERE NOT earlier.listed AND earlier.created_at < later.created_at)"
    )


def _count_rooms_against_the_cpu() -> None:
    """A room of two against a CPU was missing from the record against that level."""
    database = op.get_bind()
    played = database.execute(
        sa.text(
            "SELECT results.user_id, results.ruleset, other.cpu, own.place, other.place, count(*)"
            " FROM results"
            " JOIN seats own ON own.game_id = results.game_id AND own.seat = results.seat"
            " JOIN seats other ON other.game_id = results.game_id AND other.seat = 1 - results.seat"
            " WHERE results.mode = 'room' AND results.counted"
            " AND other.cpu IS NOT NULL AND own.place IS NOT NULL AND NOT EXISTS"
            " (SELECT 1 FROM seats third WHERE third.game_id = results.game_id AND third.seat = 2)"
            " GROUP BY results.user_id, results.ruleset, other.cpu, own.place, other.place"
        )
    )
    row = "user_id = :user_id AND ruleset = :ruleset AND mode = :mode"
    for user_id, ruleset, level, own, other, games in played.all():
        key = f"{level}:{'win' if own < other else 'draw' if own == other else 'loss'}"
        for mode in ("room", "all"):
            which = {"user_id": user_id, "ruleset": ruleset, "mode": mode}
            stored = database.scalar(sa.text(f"SELECT sums FROM stat_sums WHERE {row}"), which)
            sums = json.loads(stored or "{}")
            counts = sums.setdefault("level_outcomes", {})
            counts[key] = counts.get(key, 0) + games
            change = sa.text(f"UPDATE stat_sums SET sums = :sums WHERE {row}")
            database.execute(change, {**which, "sums": json.dumps(sums)})


def _add_nickname_accounts() -> None:
    op.add_column("users", sa.Column("invited_by", sa.Text()))
    for name in ("limitable", "limited"):
        op.add_column(
            "users", sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    op.add_column("users", sa.Column("transfer_hash", sa.Text()))
    op.add_column("users", sa.Column("admin_since", sa.BigInteger()))
    op.create_index("ix_users_transfer_hash", "users", ["transfer_hash"], unique=True)
    op.create_index("ix_users_limited_id", "users", ["limited", "id"])
    op.add_column("rooms", sa.Column("key_number", sa.Integer, nullable=False, server_default="0"))
    op.create_table(
        "admin_links",
        sa.Column("token_hash", sa.Text(), primary_key=True),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
    )


def _add_tournaments() -> None:
    op.add_column("deals", sa.Column("tournament_id", sa.Text()))
    op.add_column("deals", sa.Column("round", sa.Integer()))
    op.create_table(
        "tournaments",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("deal_id", sa.Text(), sa.ForeignKey("deals.id"), nullable=False),
        sa.Column("host_id", sa.Text(), index=True),
        sa.Column("title", sa.Text()),
        *_required(sa.Text, "clock"),
        *_required(sa.Integer, "round_ms"),
        _created_at(),
        sa.Column("starts_at", sa.BigInteger()),
        *_required(sa.Boolean, "entry_closed"),
        *_required(sa.Integer, "number"),
        sa.Column("next_id", sa.Text()),
        sa.Column("stage", sa.Text(), nullable=False, index=True),
        sa.Column("due_at", sa.BigInteger()),
        sa.Column("paused_with", sa.Integer()),
        *_required(sa.Boolean, "called_off"),
        sa.Column("fact", sa.Text()),
        *_required(sa.Integer, "revision"),
    )
    titled = sa.text("title IS NOT NULL")
    op.create_index(
        "ix_tournaments_created_at",
        "tournaments",
        ["created_at"],
        sqlite_where=titled,
        postgresql_where=titled,
    )
    _create_link(
        "tournament_entries",
        "tournament_id",
        "tournaments",
        *_required(sa.Text, "state"),
        *_required(sa.BigInteger, "entered_at"),
        *_required(sa.Integer, "carried", "score", "previous_score", "scored", "total", "missed"),
        *_required(sa.Boolean, "away"),
        sa.Column("kept", sa.Text()),
        *_required(sa.Boolean, "made_yacht"),
    )


def _add_games_over_days() -> None:
    op.add_column("games", sa.Column("waits_for", sa.Text()))
    some = sa.text("waits_for IS NOT NULL")
    op.create_index(
        "ix_games_waits_for", "games", ["waits_for"], sqlite_where=some, postgresql_where=some
    )
    op.add_column("challenges", sa.Column("returns_id", sa.Text()))
    op.add_column("news", sa.Column("challenge_id", sa.Text()))
    op.add_column("news", sa.Column("score", sa.Integer()))
    op.add_column("news", sa.Column("yours", sa.Integer()))


def _add_pushes() -> None:
    session = sa.ForeignKey("sessions.token_hash", ondelete="CASCADE")
    op.create_table(
        "push_subscriptions",
        sa.Column("endpoint", sa.Text(), primary_key=True),
        sa.Column("session_hash", sa.Text(), session, nullable=False, index=True),
        sa.Column("user_id", sa.Text(), nullable=False, index=True),
        *_required(sa.Text, "p256dh", "auth"),
        _created_at(),
    )
    op.create_table(
        "muted_pushes",
        sa.Column("user_id", sa.Text, sa.ForeignKey("users.id", ondelete="CASCADE")),
        sa.Column("kind", sa.Text()),
        sa.PrimaryKeyConstraint("user_id", "kind"),
    )
    op.create_table(
        "pushes",
        sa.Column("endpoint", sa.Text(), primary_key=True),
        sa.Column("subject", sa.Text(), primary_key=True),
        sa.Column("id", sa.Text(), nullable=False, unique=True),
        sa.Column("user_id", sa.Text(), nullable=False, index=True),
        *_required(sa.Text, "event"),
        sa.Column("other_id", sa.Text()),
        sa.Column("due_at", sa.BigInteger(), nullable=False, index=True),
        *_required(sa.Integer, "tries"),
    )


def _add_daily_puzzles() -> None:
    """A drill that waits for days is now due from the start of its day in Japan."""
    op.create_table(
        "daily_puzzles",
        sa.Column("user_id", sa.Text, sa.ForeignKey("users.id", ondelete="CASCADE")),
        *_required(sa.Text, "day", "ruleset", "puzzle"),
        *_required(sa.Integer, "number"),
        sa.Column("correct", sa.Boolean()),
        sa.PrimaryKeyConstraint("user_id", "day", "ruleset", "puzzle"),
    )
    op.execute(
        "UPDATE mistakes SET due_at = due_at - (due_at + 32400000) % 86400000 WHERE streak > 0"
    )


def _required(type: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, type, nullable=False) for name in names]


def _create_link(name: str, column: str, table: str, *more: sa.Column[Any]) -> None:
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
