"""What a push says. It is worded as it is sent, and dropped if no longer true or wanted."""

from collections.abc import Callable
from typing import NamedTuple

from yachtclub.clock import DAY, HOUR, japan_time
from yachtclub.deals import challenges
from yachtclub.friends import awaited, friendships
from yachtclub.games import endings
from yachtclub.games.stored.over_days import waits_for
from yachtclub.games.stored.repository import TableRepository
from yachtclub.games.table import Table
from yachtclub.names.checking import politely
from yachtclub.refusals import Refusal
from yachtclub.rooms.views import open_rooms
from yachtclub.rules import RULESETS, Score
from yachtclub.store import Tx
from yachtclub.store.queries import challenges as stored_challenges
from yachtclub.store.queries import connections, deals, pushes, tournament_entries, users
from yachtclub.store.queries.pushes import Push, PushEvent
from yachtclub.tournaments import lookup

_OUTCOMES = {"win": "あなたの勝ちです。", "loss": "あなたの負けです。", "draw": "引き分けです。"}


class Wording(NamedTuple):
    title: str
    body: str
    url: str
    lasts: int = 3 * DAY
    """How long the push service keeps it for a device that is off."""


class _About(NamedTuple):
    tx: Tx
    repository: TableRepository
    user_id: str
    subject: str
    other_id: str | None
    other: str | None
    """The name of whoever caused it, as a sentence has it. None if they are banned or deleted."""


def word(tx: Tx, repository: TableRepository, push: Push) -> Wording | None:
    user_id, other_id = push.user_id, push.other_id
    if (
        pushes.KIND_OF[push.event] in pushes.muted(tx, user_id)
        or connections.is_looking_at(tx, user_id, push.subject)
        or (other_id and friendships.either_blocks(tx, user_id, other_id))
    ):
        return None
    other = users.find_unbanned(tx, other_id) if other_id else None
    about = _About(tx, repository, user_id, push.subject, other_id, other and politely(other.name))
    try:
        return _WORDINGS[push.event](about)
    except Refusal:
        return None  # What it was about is gone.


def badge(tx: Tx, user_id: str) -> int:
    """How many things wait for the player, as the pages count them."""
    waiting, (_, invitations) = awaited.of_player(tx, user_id), open_rooms(tx, user_id)
    return len(waiting["turns"]) + len(waiting["challenges"]) + len(invitations)


def _turn(about: _About) -> Wording | None:
    table = about.repository.load(about.tx, about.subject)
    game = table.game
    if waits_for(table) != about.user_id or game.position.dice is not None:
        return None
    seat = table.seat_of(about.other_id)
    scores = [m for m in game.moves if m.seat == seat and isinstance(m.action, Score)]
    last = scores[-1] if scores and about.other and seat not in game.leavers else None
    if last is None or not isinstance(last.action, Score):
        body = f"{_opponents(table, about)}との対戦が、あなたを待っています。"
    elif last.by == "timeout":
        body = f"{about.other}の番は、期限が過ぎて自動で進みました。"
    else:
        cell = game.ruleset.category(last.action.category).name
        body = f"{about.other}が{cell}に{last.points}点を記入しました。"
    return Wording("あなたの番です", body, f"/games/{game.id}")


def _result(about: _About) -> Wording | None:
    table = about.repository.load(about.tx, about.subject)
    seat, totals = table.require_seat(about.user_id), table.game.position.totals
    ending, place = endings.of_table(table)[seat], table.game.places[seat]
    if ending is None or ending["outcome"] is None:
        result = "勝敗はつきませんでした。"
    elif not table.is_large:
        score = f"{totals[seat]}対{totals[1 - seat]}で、" if ending["cause"] == "completed" else ""
        result = _why(ending, seat) + score + _OUTCOMES[ending["outcome"]]
    else:
        rank = "最下位" if seat in table.game.leavers else f"{place}位"
        result = f"{_why(ending, seat)}あなたは{rank}です。"
    title = f"{_opponents(table, about)}との対戦が終わりました"
    return Wording(title, result, f"/games/{table.game.id}")


def _why(ending: endings.SeatEnding, seat: int) -> str:
    """Nothing for a game that was played out, or for what happened to another's account."""
    who = "" if ending["by"] == seat else "相手の"
    causes = {
        "resigned": f"{who}降参により、",
        "timed_out": f"{who}時間切れが続いたため、",
        "others_left": "ほかの全員が途中で抜けたため、",
    }
    return causes.get(ending["cause"], "")


def _opponents(table: Table, about: _About) -> str:
    """At a large table, a third player's name could be one that the reader has blocked."""
    if not table.is_large:
        seat = table.seats[1 - table.require_seat(about.user_id)]
        if seat.user and friendships.either_blocks(about.tx, about.user_id, seat.user):
            raise Refusal("not_found")
        return politely(seat.name) if seat.name and seat.shown_user else seat.label
    return f"{about.other}たち" if about.other and about.other_id != about.user_id else "みんな"


def _rematch(about: _About) -> Wording | None:
    table = about.repository.load(about.tx, about.subject)
    match, seat = table.require_match(), table.require_seat(about.user_id)
    is_offered = table.seat_of(about.other_id) in match.rematch_wanted and not match.rematch_game
    if not (about.other and is_offered) or seat in match.rematch_wanted:
        return None
    body = f"{table.game.ruleset.name}で、もう1戦しませんか？"
    return Wording(f"{about.other}から再戦のお誘い", body, f"/games/{table.game.id}")


def _room(about: _About) -> Wording | None:
    _, invitations = open_rooms(about.tx, about.user_id)
    room = next((each for each in invitations if each["room_id"] == about.subject), None)
    if room is None or about.other is None:
        return None
    ruleset, over_days = RULESETS[room["ruleset"]].name, room["clock"] == "days"
    body = (
        f"都合のいいときに1ターンずつ、{ruleset}で遊びませんか？"
        if over_days
        else f"いまから{ruleset}で遊びませんか？"
    )
    title = f"{about.other}から{'のんびり' if over_days else ''}対戦のお誘い"
    return Wording(title, body, f"/r/{about.subject}", 3 * DAY if over_days else HOUR)


def _challenge(about: _About) -> Wording | None:
    if (
        not about.other
        or about.subject not in awaited.of_player(about.tx, about.user_id)["challenges"]
    ):
        return None
    title = challenges.find(about.tx, about.subject, about.user_id).title
    body = f"「{title}」で、同じ出目の勝負をしませんか？" if title else "同じ出目で勝負しませんか？"
    return Wording(f"{about.other}から挑戦状が届きました", body, f"/c/{about.subject}")


def _overtaken(about: _About) -> Wording | None:
    challenge = challenges.find(about.tx, about.subject, about.user_id)
    own, other = (
        stored_challenges.entrant(about.tx, challenge.id, id or "")
        for id in (about.user_id, about.other_id)
    )
    if not (about.other and own and own.games and other and other.games):
        return None
    body = f"{about.other}が{other.score}点を出しました。あなたは{own.score}点です。"
    return Wording("挑戦状で追い抜かれました", body, f"/c/{challenge.id}")


def _tournament(about: _About) -> Wording | None:
    tx, found = about.tx, lookup.find(about.tx, about.subject, about.user_id)
    entry = tournament_entries.get(tx, found.id, about.user_id)
    own = deals.attempt_of(tx, found.deal_id, about.user_id)
    if entry is None or entry.state != "entered" or found.called_off or found.stage == "finished":
        return None
    if own and connections.is_looking_at(tx, about.user_id, own.game_id):
        return None
    name = f"「{found.title}」" if found.title and about.other else "大会"
    if found.stage != "waiting":
        return Wording(
            f"{name}が始まりました",
            "開くと、そのままプレイできます。",
            f"/t/{found.id}",
            HOUR,
        )
    if found.starts_at is None:
        return None
    # A count of minutes would be wrong by the time it is read.
    body = f"開始は{japan_time(found.starts_at)}（日本時間）です。"
    return Wording(f"まもなく{name}が始まります", body, f"/t/{found.id}", HOUR)


_WORDINGS: dict[PushEvent, Callable[[_About], Wording | None]] = {
    "turn": _turn,
    "result": _result,
    "rematch": _rematch,
    "room": _room,
    "challenge": _challenge,
    "overtaken": _overtaken,
    "tournament": _tournament,
}
