"""A room's match of three seats or more, played over HTTP."""

from tests.support.players import RESIGN, ok
from tests.support.servers import eventually
from tests.support.sites import Site


def fill_room(host, guests, cpus=(), seats=None, **terms):
    """Returns the room's id and the last reply, which has `game` if the room is full."""
    room_id = host.open_room(seats=seats or 1 + len(guests) + len(cpus), **terms)
    reply = None
    for level in cpus:
        reply = ok(host.post(f"/api/rooms/{room_id}/cpu", json={"level": level}))
    for guest in guests:
        host.befriend(guest)
        reply = ok(guest.join(room_id))
    return room_id, reply


class LargeMatch:
    def __init__(self, people, cpus=(), **terms):
        self.people = people
        self.room_id, reply = fill_room(people[0], people[1:], cpus, **terms)
        self.id = reply["game"]["id"]

    @classmethod
    def of(cls, people, game_id):
        """One that pages have started."""
        match = cls.__new__(cls)
        match.people, match.id = people, game_id
        return match

    def view(self):
        return self.people[0].game(self.id)["game"]

    def seat_of(self, player):
        return [each["user"] for each in self.view()["players"]].index(player.id)

    def settled(self):
        """The view, once it is a person's turn or the end."""

        def check():
            game = self.view()
            mover = game["players"][game["turn"]]
            return game if game["ended"] or not (mover["cpu"] or mover["left"]) else None

        return eventually(check)

    def mover(self, game):
        return next(p for p in self.people if p.id == game["players"][game["turn"]]["user"])

    def wait_for_move(self, game):
        eventually(lambda: self.view()["version"] > game["version"])

    def resign(self, player):
        return player.move({"game": self.view()}, RESIGN)["game"]

    def play_without(self, leaver):
        self.resign(leaver)
        return self.play()

    def play(self, until=lambda game: False):
        while not ((game := self.settled())["ended"] or until(game)):
            mover = self.mover(game)
            mover.move(mover.move({"game": game}) if game["dice"] is None else {"game": game})
        return game


def time_out_for_good(server, match, player):
    """Plays up to the player's turn, and makes that their third timeout in a row."""
    seat = match.seat_of(player)
    game = match.play(until=lambda game: game["turn"] == seat)
    Site([server]).sql(
        "UPDATE games SET deadline = 1, revision = revision + 1,"
        f" match = json_set(match, '$.timeouts[{seat}]', 2) WHERE id = :id",
        id=match.id,
    )
    match.wait_for_move(game)


WAYS_OUT = {
    "resigned": lambda server, match, player: match.resign(player),
    "timed_out": time_out_for_good,
    "banned": lambda server, match, player: server.command("players", "ban", player.id),
    "deleted": lambda server, match, player: ok(player.delete("/api/me")),
}
