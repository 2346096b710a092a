"""Games over days, played by HTTP with nobody connected."""

from tests.support.nicknames import room_link
from tests.support.players import next_action, ok
from tests.support.servers import eventually
from tests.support.sites import Site


class DaysGame:
    """`players` are in seat order. `site` is a `Site` or a server."""

    def __init__(self, site, host, *guests, id=None, cpus=0, **terms):
        self.site = site if isinstance(site, Site) else Site([site])
        if id is None:
            link = room_link(host, clock="days", seats=1 + len(guests) + cpus, **terms)
            for _ in range(cpus):
                state = ok(host.post(f"/api/rooms/{link[3:9]}/cpu", json={"level": "easy"}))
            for guest in guests:
                state = ok(guest.join(link))
            id = state["game"]["id"]
        self.id, self.page, self._reader = id, f"/games/{id}", host
        by_id = {player.id: player for player in (host, *guests)}
        self.players = [by_id.get(seat["user"]) for seat in self.view["players"]]

    @property
    def view(self):
        return self._reader.game(self.id)["game"]

    @property
    def mover(self):
        """Once the CPU has had its turns."""
        return self.players[self._settled()["turn"]]

    @property
    def waiter(self):
        mover = self.mover
        return next(player for player in self.players if player not in (None, mover))

    def take_turn(self):
        """Returns who took it."""
        mover = self.mover
        state = mover.game(self.id)
        if state["game"]["dice"] is None:
            state = mover.move(state)
        mover.move(state, next_action(state["game"]))
        return mover

    def finish(self):
        while not self._settled()["ended"]:
            self.take_turn()
        return self.view

    def time_out(self):
        version = self._settled()["version"]
        late = "UPDATE games SET deadline = 1, revision = revision + 1 WHERE id = :id"
        self.site.sql(late, id=self.id)
        return eventually(lambda: (view := self.view)["version"] > version and view)

    def _settled(self):
        return eventually(lambda: ((view := self.view)["ended"] or view["deadline"]) and view)
