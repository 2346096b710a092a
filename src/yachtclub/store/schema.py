"""The tables. A change here needs a new migration. Times are Unix milliseconds."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
    text,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


def _required(name: str, type: Any, **options: Any) -> Column[Any]:
    return Column(name, type, nullable=False, **options)


def _owner(name: str, table: str = "users", **options: Any) -> Column[str]:
    """The row goes when the row that it points to does."""
    owner = ForeignKey(f"{table}.id", ondelete="CASCADE")
    return Column(name, Text, owner, nullable=False, **options)


def _where(condition: str) -> dict[str, Any]:
    """The options of a partial index."""
    return {"sqlite_where": text(condition), "postgresql_where": text(condition)}


# `seen_on` is the last Japan date on which the player was counted in `daily_counts`.
# The columns from `invited_by` to `transfer_hash` are for accounts/nicknames.py.
users = Table(
    "users",
    metadata,
    Column("id", Text, primary_key=True),
    _required("issuer", Text),
    _required("subject", Text),
    _required("name", Text),
    _required("named", Boolean),
    _required("friend_code", Text, unique=True),
    _required("created_at", BigInteger),
    _required("no_shows", Integer),
    _required("queue_after", BigInteger),
    Column("named_at", BigInteger, index=True),
    Column("name_locked_at", BigInteger),
    Column("seen_on", Text),
    Column("invited_by", Text),
    _required("limitable", Boolean, server_default=false()),
    _required("limited", Boolean, server_default=false()),
    Column("transfer_hash", Text),
    Column("admin_since", BigInteger),
    Index(None, "issuer", "subject", unique=True),
    Index(None, "transfer_hash", unique=True),
    Index(None, "limited", "id"),
)

# Each makes one admin, and is then deleted.
admin_links = Table(
    "admin_links",
    metadata,
    Column("token_hash", Text, primary_key=True),
    _required("expires_at", BigInteger),
)

# Keyed by a hash of issuer and subject, with no foreign key: a ban outlasts the account.
bans = Table(
    "bans",
    metadata,
    Column("identity_hash", Text, primary_key=True),
    _required("user_id", Text, index=True),
    _required("created_at", BigInteger),
)

# What a deleted account leaves for the next of the same identity. `record` is JSON: see
# deleted_identities.py.
deleted_identities = Table(
    "deleted_identities",
    metadata,
    Column("identity_hash", Text, primary_key=True),
    _required("record", Text),
    _required("created_at", BigInteger),
)

sessions = Table(
    "sessions",
    metadata,
    Column("token_hash", Text, primary_key=True),
    _owner("user_id", index=True),
    _required("created_at", BigInteger),
    _required("expires_at", BigInteger, index=True),
)

# What one player is to another: "asked", "friend" (always a row each way) or "blocked".
relations = Table(
    "relations",
    metadata,
    _owner("user_id", primary_key=True),
    _owner("other_id", primary_key=True, index=True),
    _required("kind", Text),
    _required("created_at", BigInteger),
)

# `start` and `match` are JSON, and `moves` is text: see games/codec.py. `owner_id` is the player
# whose history a finished token game was copied into. A deal's game has an empty `secret`, since
# the deal keeps that. `rival` is a CPU level or the id of a game, which may be deleted. Once a
# deal has new dice, its earlier games have "{level}:{total}" instead of a level. `waits_for` is
# the player whose turn it is, in a game over days.
games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    _required("ruleset", Text),
    _required("kind", Text),
    _required("dice_scheme", Text),
    Column("owner_id", Text),
    Column("start", Text),
    _required("secret", Text),
    _required("moves", Text),
    _required("revision", Integer),
    Column("match", Text),
    _required("started", Boolean),
    Column("deadline", BigInteger),
    _required("personal_best", Boolean),
    _required("created_at", BigInteger),
    Column("finished_at", BigInteger),
    Column("deal_id", Text),
    Column("rival", Text),
    Column("waits_for", Text),
    Index(None, "waits_for", **_where("waits_for IS NOT NULL")),
    Index(None, "deadline", **_where("deadline IS NOT NULL")),
)

# A seat is an account (`user_id`), a person at the owner's device (`name`) or the CPU (its level).
# `user_id` has no foreign key: a match outlives a deleted player, whose id then names nobody.
# While the game is live, `slot` allows a player one live match, one ranked game per ruleset, and
# one attempt per deal. `total` and `place` are written at the end, and `summary` (JSON: see
# games/analysis/summary.py) when it is first asked for.
seats = Table(
    "seats",
    metadata,
    _owner("game_id", "games", primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("user_id", Text),
    Column("name", Text),
    Column("cpu", Text),
    Column("slot", Text),
    Column("total", Integer),
    Column("place", Integer),
    Column("summary", Text),
    Index(None, "user_id", "slot", unique=True, **_where("slot IS NOT NULL")),
)

# Each player's finished games, in the order of `finished_at` and then `id`: a token game can be
# entered long after it ended. `ruleset` and `mode` repeat the game's, for the indexes.
results = Table(
    "results",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    _owner("user_id"),
    _owner("game_id", "games"),
    _required("seat", Integer),
    _required("ruleset", Text),
    _required("mode", Text),
    _required("counted", Boolean),
    _required("ended", Text),
    Column("rating_change", Integer),
    _required("finished_at", BigInteger),
    Index(None, "game_id", "seat", unique=True),
    Index(None, "user_id", "id"),
    Index(None, "user_id", "finished_at", **_where("rating_change IS NOT NULL")),
    Index(None, "user_id", "finished_at", "id"),
    Index(None, "user_id", "ruleset", "finished_at", "id"),
    Index(None, "user_id", "ruleset", "mode", "finished_at", "id"),
)

# Running sums, so that stats cost the same after ten games and after ten thousand.
stat_sums = Table(
    "stat_sums",
    metadata,
    _owner("user_id", primary_key=True),
    Column("ruleset", Text, primary_key=True),
    Column("mode", Text, primary_key=True),
    _required("sums", Text),
)

rivalries = Table(
    "rivalries",
    metadata,
    _owner("user_id", primary_key=True),
    _owner("opponent_id", primary_key=True, index=True),
    Column("ruleset", Text, primary_key=True),
    Column("mode", Text, primary_key=True),
    Column("outcome", Text, primary_key=True),
    _required("games", Integer),
)

ratings = Table(
    "ratings",
    metadata,
    _owner("user_id", primary_key=True),
    Column("ruleset", Text, primary_key=True),
    _required("mu", Double),
    _required("sigma", Double),
    _required("games", Integer),
)

board_entries = Table(
    "board_entries",
    metadata,
    _owner("user_id", primary_key=True),
    Column("board", Text, primary_key=True),
    _required("score", Integer),
    _required("achieved_at", BigInteger),
    _required("game_id", Text),
    _required("hidden", Boolean),
)
Index(
    "ix_board_entries_order",
    *board_entries.c["board", "hidden"],
    board_entries.c.score.desc(),
    *board_entries.c["achieved_at", "user_id"],
)

# How many visible entries hold each score: a rank is a sum over scores, not over players.
board_counts = Table(
    "board_counts",
    metadata,
    Column("board", Text, primary_key=True),
    Column("score", Integer, primary_key=True, autoincrement=False),
    _required("players", Integer),
)

puzzle_ratings = Table(
    "puzzle_ratings",
    metadata,
    _owner("user_id", primary_key=True),
    Column("ruleset", Text, primary_key=True),
    _required("rating", Double),
    _required("answered", Integer),
    _required("solved", Integer),
)

# `puzzle` is a position's id, which spells the position out.
puzzle_answers = Table(
    "puzzle_answers",
    metadata,
    _owner("user_id", primary_key=True),
    Column("puzzle", Text, primary_key=True),
    _required("correct", Boolean),
    _required("answered_at", BigInteger),
)

daily_puzzles = Table(
    "daily_puzzles",
    metadata,
    _owner("user_id", primary_key=True),
    Column("day", Text, primary_key=True),
    Column("ruleset", Text, primary_key=True),
    Column("puzzle", Text, primary_key=True),
    _required("number", Integer),
    Column("correct", Boolean),
)

mistakes = Table(
    "mistakes",
    metadata,
    Column("id", Text, primary_key=True),
    _owner("user_id"),
    _required("ruleset", Text),
    _required("puzzle", Text),
    _required("dice", Text),
    _required("habit", Text),
    _required("loss", Double),
    Column("due_at", BigInteger),
    Column("streak", Integer),
    Index(None, "user_id", "ruleset", "puzzle"),
)

# `maker_id` is null once that account is deleted. `next_id` is the same challenge, run again, and
# `returns_id` the one that it is a return challenge for.
challenges = Table(
    "challenges",
    metadata,
    Column("id", Text, primary_key=True),
    Column("maker_id", Text, index=True),
    Column("title", Text),
    _required("hours", Integer),
    _required("created_at", BigInteger),
    Column("next_id", Text),
    Column("returns_id", Text),
    Index(None, "created_at", **_where("title IS NOT NULL")),
)

# Whoever made a challenge, was invited to it, played in it or was removed from it. `games` has
# the ids of the completed games that `score` and `loss` add up, and is null for whoever is not in
# the running: they have not begun, have given up, or are unlisted.
entrants = Table(
    "entrants",
    metadata,
    _owner("challenge_id", "challenges", primary_key=True),
    _owner("user_id", primary_key=True, index=True),
    _required("removed", Boolean),
    Column("seen_at", BigInteger),
    Column("games", Text),
    _required("score", Integer),
    _required("loss", Double),
)

# A deal belongs to a `day`, a challenge or a tournament, unless it came back from a token after a
# restore. `cpu` is JSON: see games/deal.py. `round` is the last that its tournament has opened.
deals = Table(
    "deals",
    metadata,
    Column("id", Text, primary_key=True),
    _required("ruleset", Text),
    _required("secret", Text),
    _required("cpu", Text),
    _required("closes_at", BigInteger),
    _required("revealed", Boolean),
    Column("day", Text, unique=True),
    Column("challenge_id", Text, ForeignKey("challenges.id"), index=True),
    Column("number", Integer),
    Column("tournament_id", Text),
    Column("round", Integer),
    Index(None, "revealed", "closes_at"),
)

# See store/queries/tournaments.py for this table and the next.
tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("deal_id", Text, ForeignKey("deals.id"), nullable=False),
    Column("host_id", Text, index=True),
    Column("title", Text),
    _required("clock", Text),
    _required("round_ms", Integer),
    _required("created_at", BigInteger),
    Column("starts_at", BigInteger),
    _required("entry_closed", Boolean),
    _required("number", Integer),
    Column("next_id", Text),
    _required("stage", Text, index=True),
    Column("due_at", BigInteger),
    Column("paused_with", Integer),
    _required("called_off", Boolean),
    Column("fact", Text),
    _required("revision", Integer),
    Index(None, "created_at", **_where("title IS NOT NULL")),
)

tournament_entries = Table(
    "tournament_entries",
    metadata,
    _owner("tournament_id", "tournaments", primary_key=True),
    _owner("user_id", primary_key=True, index=True),
    _required("state", Text),
    _required("entered_at", BigInteger),
    _required("carried", Integer),
    _required("score", Integer),
    _required("previous_score", Integer),
    _required("scored", Integer),
    _required("total", Integer),
    _required("missed", Integer),
    _required("away", Boolean),
    Column("kept", Text),
    _required("made_yacht", Boolean),
)

# `score` and `loss` are written only if the game is completed.
attempts = Table(
    "attempts",
    metadata,
    _owner("deal_id", "deals", primary_key=True),
    _owner("user_id", primary_key=True, index=True),
    _owner("game_id", "games", index=True),
    _required("listed", Boolean),
    Column("score", Integer),
    Column("loss", Double),
    Column("finished_at", BigInteger),
    Index(None, "deal_id", "listed", "score"),
    Index("ix_attempts_under_way", "deal_id", "game_id", **_where("finished_at IS NULL")),
)

# The deals whose dice a player saw with an account that they have deleted.
seen_deals = Table(
    "seen_deals",
    metadata,
    _owner("deal_id", "deals", primary_key=True),
    _owner("user_id", primary_key=True, index=True),
)

# `key_number` counts the times that the key in its link was changed.
rooms = Table(
    "rooms",
    metadata,
    Column("id", Text, primary_key=True),
    _owner("host_id", index=True),
    Column("invited_id", Text, index=True),
    _required("ruleset", Text),
    _required("clock", Text),
    _required("status", Text),
    Column("game_id", Text),
    _required("expires_at", BigInteger, index=True),
    _required("seats", Integer),
    _required("key_number", Integer, server_default="0"),
)

# Who sits in an open room beside its host: a player or a CPU level. A player whom the host removed
# keeps a row, which keeps them out. Why anyone else left is a removed row keyed `{user}:{cause}`.
room_seats = Table(
    "room_seats",
    metadata,
    _owner("room_id", "rooms", primary_key=True),
    Column("key", Text, primary_key=True),
    Column("user_id", Text, ForeignKey("users.id", ondelete="CASCADE"), index=True),
    Column("cpu", Text),
    _required("removed", Boolean),
    _required("created_at", BigInteger),
)

# The friends whom a host has asked into an open room.
room_invitations = Table(
    "room_invitations",
    metadata,
    _owner("room_id", "rooms", primary_key=True),
    _owner("user_id", primary_key=True, index=True),
    _required("created_at", BigInteger),
)

knocks = Table(
    "knocks",
    metadata,
    _owner("room_id", "rooms", primary_key=True),
    _owner("user_id", primary_key=True, index=True),
    _required("created_at", BigInteger),
)

# No foreign keys, so that writing an item never waits for the rows of the player it is for.
news = Table(
    "news",
    metadata,
    Column("user_id", Text, primary_key=True),
    Column("event", Text, primary_key=True),
    Column("other_id", Text, primary_key=True),
    _required("id", Text),
    Column("game_id", Text),
    _required("created_at", BigInteger, index=True),
    Column("challenge_id", Text),
    Column("score", Integer),
    Column("yours", Integer),
)

# A device's address at its push service. It goes with the session that it was made in.
push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    Column("endpoint", Text, primary_key=True),
    Column(
        "session_hash",
        Text,
        ForeignKey("sessions.token_hash", ondelete="CASCADE"),
        nullable=False,
        index=True,
    ),
    _required("user_id", Text, index=True),
    _required("p256dh", Text),
    _required("auth", Text),
    _required("created_at", BigInteger),
)

# The kinds of push that a player has turned off.
muted_pushes = Table(
    "muted_pushes",
    metadata,
    _owner("user_id", primary_key=True),
    Column("kind", Text, primary_key=True),
)

# Pushes that have yet to be sent. No foreign keys, so that no move can fail for one.
pushes = Table(
    "pushes",
    metadata,
    Column("endpoint", Text, primary_key=True),
    Column("subject", Text, primary_key=True),
    _required("id", Text, unique=True),
    _required("user_id", Text, index=True),
    _required("event", Text),
    Column("other_id", Text),
    _required("due_at", BigInteger, index=True),
    _required("tries", Integer),
)

# The latest `beat_at` is when the site last ran, so a server's row stays when it stops.
servers = Table(
    "servers",
    metadata,
    Column("id", Text, primary_key=True),
    _required("beat_at", BigInteger),
)

# A connection expires with its server's heartbeat, so a crash leaves nobody online for long.
# `at_table` is the id of the game that its page shows, "" for another page, and null for a script.
connections = Table(
    "connections",
    metadata,
    Column("id", Text, primary_key=True),
    _owner("server_id", "servers", index=True),
    _required("user_id", Text, index=True),
    _required("session_hash", Text),
    Column("at_table", Text),
)

# A player's last socket has closed, and to their friends they are online until `ends_at`.
departures = Table(
    "departures",
    metadata,
    Column("user_id", Text, primary_key=True),
    _required("ends_at", BigInteger),
)

tickets = Table(
    "tickets",
    metadata,
    _owner("connection_id", "connections", primary_key=True),
    _owner("user_id", index=True),
    _required("ruleset", Text),
    _required("rating", Integer),
    _required("since", BigInteger),
)

# Open reports only: one that is dealt with is deleted. `name` is the reported player's at the time.
reports = Table(
    "reports",
    metadata,
    _owner("user_id", primary_key=True),
    _owner("reporter_id", primary_key=True, index=True),
    Column("reason", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    _required("created_at", BigInteger),
)

# Ids sort by time. `admin_id` is null for a command. Neither it nor `user_id` has a foreign key,
# since an entry outlasts an account. `subject` and `outcome` are names, titles or words.
admin_log = Table(
    "admin_log",
    metadata,
    Column("id", Text, primary_key=True),
    _required("created_at", BigInteger, index=True),
    Column("admin_id", Text),
    _required("action", Text),
    Column("user_id", Text, index=True),
    Column("subject", Text),
    Column("outcome", Text),
)

# For the whole site: the announcement, the refused words, one to a line, and the key of its pushes.
site_texts = Table(
    "site_texts",
    metadata,
    Column("name", Text, primary_key=True),
    _required("text", Text),
    _required("changed_at", BigInteger),
)

# `day` is a Japan date. See activity.py for what is counted.
daily_counts = Table(
    "daily_counts",
    metadata,
    Column("day", Text, primary_key=True),
    Column("what", Text, primary_key=True),
    _required("total", Integer),
)
