"""Running tournaments without waiting for their clocks."""

from tests.support.players import next_action, ok
from tests.support.servers import eventually
from tests.support.sites import Site
from yachtclub.clock import now_ms


class Tournament:
    """`site` is a `Site` or a server, and the host reads it unless a reader is given."""

    def __init__(self, site, host, *entrants, id=None, **terms):
        self.site = site if isinstance(site, Site) else Site([site])
        self.host, self.entrants = host, list(entrants)
        # A test may play a whole game within one round, on a starved machine.
        terms = {"ruleset": "yacht", "clock": "slow"} | terms
        self.id = id or ok(host.post("/api/tournaments", json=terms))["id"]
        self.path, self.page = f"/api/tournaments/{self.id}", f"/t/{self.id}"
        for entrant in entrants:
            ok(self.try_join(entrant))

    def read(self, reader=None):
        return ok((reader or self.host).get(self.path))

    def try_join(self, player):
        return player.post(f"{self.path}/join")

    def start(self):
        ok(self.host.post(f"{self.path}/start"))
        self.until(status="playing")
        return self

    def pause(self, paused=True):
        return ok(self.host.put(f"{self.path}/pause", json={"paused": paused}))

    def again(self):
        return Tournament(self.site, self.host, id=ok(self.host.post(f"{self.path}/again"))["id"])

    def until(self, **fields):
        return eventually(lambda: fields.items() <= (now := self.read()).items() and now)

    def game_of(self, player):
        return player.game(self.read(player)["game"])

    def take_turn(self, player, choose=next_action):
        state = self.game_of(player)
        round = state["game"]["round"]
        while state["game"]["round"] == round and state["game"]["status"] == "playing":
            state = player.move(state, choose(state["game"]))
        return state

    def run_out(self, stage):
        """Ends the wait, the `open` round or the `break`, if that is where it stands."""
        times = "due_at = :at, starts_at = :at" if stage == "waiting" else "due_at = :at"
        statement = f"UPDATE tournaments SET {times} WHERE id = :id AND stage = :stage"
        self.site.sql(f"{statement} AND due_at IS NOT NULL", at=now_ms(), id=self.id, stage=stage)

    def close_round(self, round):
        """Whoever has not scored it is timed out."""
        self.site.sql(
            "UPDATE tournaments SET due_at = :at WHERE id = :id AND stage = 'open'"
            " AND deal_id IN (SELECT id FROM deals WHERE round = :round)",
            at=now_ms(),
            id=self.id,
            round=round,
        )
        return self.until(rounds_closed=round)

    def next_round(self, round):
        self.close_round(round - 1)
        self.run_out("break")
        return self.until(round=round)

    def skip_to(self, round, *playing, choose=next_action):
        """Opens `round` at once. These players first play the rounds before it, and the server
        plays them for the others when it closes."""
        self.run_out("break")
        deal = self.until(phase="round")["deal"]["id"]
        self.site.sql("UPDATE deals SET round = :round WHERE id = :id", round=round, id=deal)
        for player in playing:
            state = self.game_of(player)
            while state["game"]["round"] < round:
                state = player.move(state, choose(state["game"]))
        return self

    def finish(self, *playing, choose=next_action):
        """These players make their own moves, and the server makes the others'."""
        last = self.read()["rounds"]
        self.skip_to(last, *playing, choose=choose)
        for player in playing:
            self.take_turn(player, choose)
        self.close_round(last)
        return self.until(status="finished")
