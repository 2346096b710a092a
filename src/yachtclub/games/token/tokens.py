"""A whole game, sealed in a token that the browser keeps. What was sealed must stay readable."""

from collections import OrderedDict
from typing import Any, Literal

import orjson

from yachtclub.games import codec
from yachtclub.games.deal import Deal
from yachtclub.games.kinds import KINDS, token_kind
from yachtclub.games.table import Rival, Seat, Table
from yachtclub.keyring import BrokenSeal, Keyring
from yachtclub.refusals import Refusal
from yachtclub.rules import Game
from yachtclub.rules.dice import DiceScheme
from yachtclub.store.stored_json import StoredJson
from yachtclub.strategy import Level

_MAX_LATEST_GAMES = 500
_latest_games: OrderedDict[str, Game] = OrderedDict()
"""Unfinished ones, by the tokens that moves have just made. It saves playing all moves again."""


class _Seat(StoredJson):
    user: str | None = None
    name: str | None = None
    cpu: Level | None = None
    deleted: bool = False


class _Deal(StoredJson):
    id: str
    closes_at: int
    revealed: bool
    day: str | None
    challenge_id: str | None
    number: int | None


class _Contents(StoredJson):
    format: Literal[2] = 2
    ruleset: str
    kind: str
    dice_scheme: DiceScheme = "salted"
    seats: list[_Seat]
    owner: str | None = None
    start: codec.Start | None = None
    secret: str
    moves: str
    deal: _Deal | None = None
    rival: str | None = None
    moved_at: int | None = None


def write(keyring: Keyring, table: Table) -> str:
    game = table.game
    contents = _Contents(
        ruleset=game.ruleset.id,
        kind=table.kind.id,
        dice_scheme=game.dice_scheme,
        seats=[_Seat(user=seat.user, name=seat.name, cpu=seat.cpu) for seat in table.seats],
        owner=table.owner,
        start=codec.write_start(game),
        secret=game.secret.hex(),
        moves=codec.write_moves(game.moves),
        deal=_Deal.model_validate(table.deal, from_attributes=True) if table.deal else None,
        rival=table.rival.id if table.rival else None,
        moved_at=table.moved_at,
    )
    return _seal(keyring, game.id, contents)


def with_moves_of(keyring: Keyring, token: str, table: Table) -> str:
    """The next token of a game. All else is carried over, unknown fields too."""
    contents = _open(keyring, table.game.id, token)
    contents.moves, contents.moved_at = codec.write_moves(table.game.moves), table.moved_at
    sealed = _seal(keyring, table.game.id, contents)
    _latest_games.pop(token, None)
    if not table.game.ended:
        _latest_games[sealed] = table.game
    if len(_latest_games) > _MAX_LATEST_GAMES:
        _latest_games.popitem(last=False)
    return sealed


def with_seats(keyring: Keyring, token: str, table: Table) -> str:
    """The token with the names that the table's seats have now. All else is carried over."""
    contents = _open(keyring, table.game.id, token)
    for sealed, seat in zip(contents.seats, table.seats, strict=True):
        sealed.user, sealed.name, sealed.deleted = seat.user, seat.name, seat.deleted
    return _seal(keyring, table.game.id, contents)


def read(keyring: Keyring, game_id: str, token: str) -> Table:
    contents = _open(keyring, game_id, token)
    seats = tuple(Seat(seat.user, seat.name, seat.cpu, seat.deleted) for seat in contents.seats)
    start = codec.read_start(contents.ruleset, len(seats), contents.start)
    secret, deal = bytes.fromhex(contents.secret), None
    if contents.deal:
        known = contents.deal.model_dump(include=set(_Deal.model_fields))
        deal = Deal(ruleset=start.ruleset, secret=secret, **known)
    game = Game.starting_at(game_id, start, secret, contents.dice_scheme, deal.id if deal else None)
    return Table(
        _latest_games.get(token) or codec.play_written(game, contents.moves),
        KINDS[contents.kind],
        seats,
        contents.owner,
        deal=deal,
        rival=Rival(contents.rival) if contents.rival else None,
        moved_at=contents.moved_at,
    )


def _seal(keyring: Keyring, game_id: str, contents: _Contents) -> str:
    return keyring.seal(contents.model_dump_json().encode(), _purpose(game_id))


def _open(keyring: Keyring, game_id: str, token: str) -> _Contents:
    try:
        fields = orjson.loads(keyring.open(token, _purpose(game_id)))
    except BrokenSeal:
        raise Refusal("bad_token") from None
    return _Contents.model_validate(fields if "format" in fields else _from_format_1(fields))


def _from_format_1(fields: dict[str, Any]) -> dict[str, Any]:
    """It has a mode and flags for the kind, labels for the guest and the CPU, and arrays."""
    mode, setup = fields.pop("mode"), fields.pop("setup")
    seats = [
        {"user": user, "name": name if user or mode == "local" else None}
        for name, user in fields["seats"]
    ]
    if mode == "cpu":
        seats[1]["cpu"] = setup["level"]
    start_fields = ("sheets", "turn", "dice", "held", "rolls_left")
    return fields | {
        "kind": token_kind(mode, setup["practice"]).id,
        "seats": seats,
        "owner": setup["owner"],
        "start": setup["start"] and dict(zip(start_fields, setup["start"], strict=True)),
    }


def _purpose(game_id: str) -> str:
    return f"game {game_id}"
