"""The live games that were touched lately. Any entry can be behind the database, or gone."""

from yachtclub.play.sitting import Sitting

_GENERATION = 2048


class Cache:
    """Two generations: what is not stored again before the second `age` is forgotten."""

    def __init__(self) -> None:
        self._young: dict[str, Sitting] = {}
        self._old: dict[str, Sitting] = {}

    def get(self, game_id: str) -> Sitting | None:
        return self._young.get(game_id) or self._old.get(game_id)

    def put(self, sitting: Sitting) -> Sitting:
        self._old.pop(sitting.game.id, None)
        self._young.pop(sitting.game.id, None)
        if not sitting.game.ended:
            self._young[sitting.game.id] = sitting
        if len(self._young) > _GENERATION:
            self.age()
        return sitting

    def age(self) -> None:
        self._young, self._old = {}, self._young
