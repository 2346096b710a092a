"""What players and admins do, at random, and a plain record of what they did.

To add a feature, give `World` a method that is marked as a step, and check its copies in checks.py.
A step returns the accounts whose records it may have changed, or None if it cannot be taken now.
"""

import itertools
import json
import random
from dataclasses import dataclass, field

from tests.support.deals import pass_midnight
from tests.support.nicknames import by_nickname, friend_link, room_link
from tests.support.offline import device_game
from tests.support.players import RESIGN, Player, next_action, ok
from tests.support.servers import eventually
from tests.support.tournaments import Tournament
from yachtclub.clock import now_ms

NAMES = ("あお", "みどり", "あか", "きいろ", "しろ", "くろ")
STEPS = {}


def step(weight):
    def mark(method):
        STEPS[method.__name__] = weight
        return method

    return mark


@dataclass(eq=False)
class Account:
    client: Player
    banned: bool = False
    deleted: bool = False
    transfer_code: str | None = None
    """It has one for as long as it is a nickname account, and so limited."""

    @property
    def id(self):
        return self.client.id

    @property
    def name(self):
        return self.client.name


@dataclass(eq=False)
class Played:
    """`state` is the game's own latest reply, with its token if it has one."""

    state: dict
    seats: dict[Account, int]
    counts: bool = True
    ways_out: dict[int, str] = field(default_factory=dict)
    finished_as: dict | None = None
    """The view of its last finish, which an undo does not take back."""

    @property
    def view(self):
        return self.state["game"]

    @property
    def id(self):
        return self.view["id"]

    def show(self, state):
        self.state = state
        if self.view["ended"]:
            self.finished_as = self.view


@dataclass(eq=False)
class Contest:
    """A challenge, or a day's game if it has no maker."""

    deals: list[dict]
    id: str | None = None
    maker: Account | None = None
    attempts: dict[Account, list[Played]] = field(default_factory=dict)
    unranked: set[Account] = field(default_factory=set)


class World:
    def __init__(self, site, admin, seed):
        self.site, self.admin, self.random = site, admin, random.Random(seed)
        self._numbers = itertools.count()
        self.accounts = [*(Account(site.player(name)) for name in NAMES), self._newcomer()]
        self.games, self.challenges, self.blocks = [], [], set()
        self.verified = set()
        self.days = [Contest([admin.today()["deal"]])]

    def take_a_step(self):
        """Returns its name, and the accounts to check."""
        while True:
            (name,) = self.random.choices(list(STEPS), STEPS.values())
            active = [account for account in self.accounts if not account.banned]
            touched = getattr(self, name)(self.random.choice(active))
            if touched is not None:
                return name, [each for each in touched if not (each.banned or each.deleted)]

    def blocked(self, one, other):
        return bool({(one.name, other.name), (other.name, one.name)} & self.blocks)

    # Games of one's own

    @step(3)
    def start_solo(self, account):
        self._add(account.client.start(), account)
        return self._read_again(account)

    @step(2)
    def play_against_the_cpu(self, account):
        game = self._add(account.client.start("cpu", level="easy"), account)
        return self._play(game, account, moves=99)

    @step(2)
    def practise(self, account):
        game = self._add(account.client.start(practice=True), account, counts=False)
        return self._play(game, account, moves=99)

    @step(2)
    def undo_and_finish_again(self, account):
        if not (game := self._pick(self._of(account), lambda game: game.view["practice"])):
            return None
        for _ in range(3):
            token = {"token": game.state["token"]}
            game.show(ok(account.client.post(f"/api/games/{game.id}/undo", json=token)))
        if game.view["rolls_left"]:
            game.show(account.client.move(game.state, {"type": "roll", "salt": "1"}))
        return self._play(game, account, moves=99)

    @step(8)
    def play_on(self, account):
        game = self._pick(self._open(account), lambda game: not game.view["match"])
        return game and self._play(game, account, self.random.choice([3, 99, 99]))

    @step(1)
    def give_up(self, account):
        if not (game := self._pick(self._open(account), lambda game: not game.view["match"])):
            return None
        game.show(account.client.move(game.state, RESIGN))
        return [account]

    @step(1)
    def claim_a_guests_game(self, account):
        guest = self.site.guest()
        state = guest.finish(guest.start(), _choice)
        ok(account.client.try_claim(state))
        self._add(state, account, counts=False)
        return [account]

    @step(1)
    def play_offline(self, account):
        path, body = device_game(owner=account.id)
        state = ok(account.client.put(path, json=body | {"moved_at": now_ms()}))
        self._add(state, account, counts=False)
        return [account]

    # Rooms

    @step(6)
    def fill_a_room(self, host):
        people = [host]
        for other in self.random.sample(self.accounts, self.random.randint(1, 6)):
            apart = any(other is each or self.blocked(other, each) for each in people)
            if not (apart or other.banned or self._match_of(other)) and len(people) < 6:
                people.append(other)
        cpus = self.random.choice([0, 0, 1, 2])
        if self._match_of(host) or not 2 <= len(people) + cpus <= 6:
            return None
        clock = self.random.choice(["normal", "normal", "days"])
        link = room_link(host.client, seats=len(people) + cpus, clock=clock)
        room = link[3:9]
        for _ in range(cpus):
            state = ok(host.client.post(f"/api/rooms/{room}/cpu", json={"level": "easy"}))
        for guest in people[1:]:
            state = ok(guest.client.join(link))
        seated = [player["user"] for player in state["game"]["players"]]
        game = Played(state, {each: seated.index(each.id) for each in people})
        self.games.append(game)
        return self._play_match(game, self.random.choice([0, 12, 12, 999]))

    @step(4)
    def play_a_match_on(self, account):
        game = self._match_of(account)
        return game and self._play_match(game, self.random.choice([6, 999]))

    @step(7)
    def leave_a_match(self, account):
        if not (game := self._match_of(account)):
            return None
        promised = game.view["players"][game.seats[account]]["leaving"]
        account.client.move(game.state, RESIGN)
        self._left(game, account, "resigned")
        endings = {"hand_over": None, "void": "void", "abandon": "abandoned"}
        assert game.view["ended"] in (endings.get(promised, "resigned"), "completed"), promised
        return game.seats

    @step(3)
    def time_out(self, account):
        if not (game := self._match_of(account)):
            return None
        seat, version = game.view["turn"], game.view["version"]
        ((match,),) = self.site.sql("SELECT match FROM games WHERE id = :id", id=game.id)
        terms, earlier = json.loads(match), self.random.choice([0, 2, 2])
        terms["timeouts"][seat] = earlier
        self.site.sql(
            "UPDATE games SET deadline = 1, revision = revision + 1, match = :match WHERE id = :id",
            match=json.dumps(terms),
            id=game.id,
        )
        eventually(lambda: self._settle(game)["version"] > version)
        if earlier:
            game.ways_out[seat] = "timed_out"
        return game.seats

    # Deals

    @step(2)
    def make_a_challenge(self, account):
        made = account.client.challenge(games=self.random.choice([1, 1, 3]))
        self.challenges.append(Contest(made["deals"], made["id"], account))
        return []

    @step(12)
    def attempt_a_deal(self, account):
        contest = self.random.choice([self.days[-1], *self.challenges[-2:]])
        earlier = contest.attempts.get(account, [])
        if len(earlier) == len(contest.deals):
            return None
        reply = account.client.try_deal(contest.deals[len(earlier)])
        if reply.is_client_error:
            return None
        game = self._enter(contest, account, reply.json())
        return self._play(game, account, self.random.choice([3, 99, 99, 99]))

    @step(3)
    def claim_a_guests_attempt(self, account):
        contest, guest = (
            self.random.choice([self.days[-1], *self.challenges[-2:]]),
            self.site.guest(),
        )
        if account in contest.attempts or (reply := guest.try_deal(contest.deals[0])).is_error:
            return None
        state = self.random.choice([guest.move, guest.finish])(reply.json())
        ok(account.client.try_claim(state))
        self._enter(contest, account, account.client.game(state["game"]["id"])).counts = False
        contest.unranked.add(account)
        return [account]

    @step(1)
    def remove_an_entrant(self, account):
        contest = self._pick(self.challenges, lambda each: each.maker is account)
        other = contest and self._pick(
            contest.attempts, lambda o: o is not account and not o.deleted
        )
        if not other:
            return None
        ok(account.client.delete(f"/api/challenges/{contest.id}/entrants/{other.id}"))
        contest.unranked.add(other)
        return [other]

    @step(2)
    def midnight(self, _):
        pass_midnight(self.site, minutes_ago=31)
        closed = f"/api/deals/{self.days[-1].deals[0]['id']}"
        eventually(lambda: ok(self.admin.get(closed))["deal"]["secret"])
        for (game,) in self.days[-1].attempts.values():
            if not any(each.banned or each.deleted for each in game.seats):
                eventually(lambda game=game: self._settle(game)["ended"])
        self.days.append(Contest([self.admin.today()["deal"]]))
        return self.accounts

    @step(3)
    def hold_a_tournament(self, host):
        welcome = [each for each in self.accounts if not (each.banned or self.blocked(each, host))]
        entrants = self.random.sample(welcome, min(len(welcome), self.random.randint(1, 3)))
        playing = entrants[: self.random.randint(0, 2)]
        cup = Tournament(self.site, host.client, *(each.client for each in entrants)).start()
        end = cup.finish(*(each.client for each in playing), choose=_choice)
        games = {
            each.id: self._add(cup.game_of(each.client), each, counts=each in playing)
            for each in entrants
        }
        assert {row["user"]: row["score"] for row in end["standings"]} == {
            id: game.view["players"][0]["total"] for id, game in games.items()
        }
        return entrants

    # People, and the site

    @step(2)
    def block_or_unblock(self, account):
        other = self._pick(self.accounts, lambda each: each is not account)
        pair = account.name, other.name
        ok(
            account.client.request(
                "DELETE" if pair in self.blocks else "PUT", f"/api/blocks/{other.id}"
            )
        )
        self.blocks ^= {pair}
        return [account, other]

    @step(2)
    def ban(self, account):
        if sum(each.banned for each in self.accounts) > 1:
            return None
        match = self._match_of(account)
        ok(self.admin.post(f"/api/admin/players/{account.id}/ban"))
        account.banned = True
        if match:
            self._left(match, account, "banned")
        return self.accounts

    @step(3)
    def unban(self, _):
        if not (account := self._pick(self.accounts, lambda each: each.banned)):
            return None
        ok(self.admin.post(f"/api/admin/players/{account.id}/unban"))
        account.banned = False
        if account.transfer_code:
            account.client.post("/auth/transfer", data={"code": account.transfer_code})
        else:
            account.client.sign_in(account.name)
        self._read_again(account)
        return self.accounts

    @step(2)
    def delete_and_return(self, account):
        match = self._match_of(account)
        ok(account.client.delete("/api/me"))
        account.deleted = True
        if match:
            self._left(match, account, "deleted")
        self.blocks = {pair for pair in self.blocks if pair[0] != account.name}
        if account.transfer_code or self.random.random() < 0.5:
            again = self._newcomer()
        else:
            again = Account(self.site.player(account.name))
            for contest in (*self.days, *self.challenges):
                if account in contest.attempts or account in contest.unranked:
                    contest.unranked.add(again)
        self.accounts[self.accounts.index(account)] = again
        return self.accounts

    @step(2)
    def attach_an_identity(self, account):
        if not account.transfer_code:
            return None
        assert account.client.post("/auth/link").status_code == 303
        account.transfer_code = None
        return [account]

    @step(1)
    def restart(self, _):
        self.random.choice(self.site.servers).restart()
        return self.accounts

    def _newcomer(self):
        client = by_nickname(self.site, friend_link(self.admin), f"しんがお{next(self._numbers)}")
        return Account(client, transfer_code=ok(client.post("/api/me/transfer-code"))["code"])

    def _pick(self, choices, wanted):
        fitting = list(filter(wanted, choices))
        return self.random.choice(fitting) if fitting else None

    def _of(self, account):
        return [game for game in self.games if account in game.seats]

    def _open(self, account):
        return [game for game in self._of(account) if not game.view["ended"]]

    def _match_of(self, account):
        return self._pick(
            self._open(account),
            lambda game: (
                game.view["match"] and not game.view["players"][game.seats[account]]["left"]
            ),
        )

    def _add(self, state, account, counts=True):
        self.games.append(game := Played(state, {account: 0}, counts))
        game.show(state)
        return game

    def _enter(self, contest, account, state):
        contest.attempts.setdefault(account, []).append(game := self._add(state, account))
        return game

    def _play(self, game, account, moves):
        for _ in range(moves):
            if not game.view["ended"]:
                game.show(account.client.move(game.state, _choice(game.view)))
        return [account]

    def _play_match(self, game, moves):
        movers = {seat: account for account, seat in game.seats.items()}
        view = self._settle(game)
        while moves and not view["ended"]:
            rolled = movers[view["turn"]].client.move(game.state, _choice(view))
            game.show(rolled)
            view, moves = self._settle(game) if _is_automatic(game.view) else game.view, moves - 1
        return game.seats

    def _left(self, game, account, way):
        game.ways_out[game.seats[account]] = way
        self._settle(game)

    def _read_again(self, account):
        for game in self._open(account):
            if not game.state.get("token"):
                self._settle(game)
        return [account]

    def _settle(self, game):
        """Reads a stored game again, once the CPU has had its turns."""
        readers = [each for each in game.seats if not (each.banned or each.deleted)]

        def is_settled():
            game.show(readers[0].client.game(game.id))
            return not _is_automatic(game.view)

        if readers:
            eventually(is_settled)
        return game.view


def _is_automatic(view):
    return not view["ended"] and view["players"][view["turn"]]["leaving"] is None


def _choice(view):
    """As a scripted player's, without a random salt."""
    return next_action(view) if view["dice"] else {"type": "roll"}
