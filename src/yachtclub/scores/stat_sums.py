"""Running sums over one player's games, in one ruleset and mode. Stored as JSON."""

from typing import Self

from pydantic import Field

from yachtclub.rules import Game, Roll
from yachtclub.rules.category import Alike
from yachtclub.rules.dice import DICE_COUNT, FACES
from yachtclub.store.queries.results import Outcome
from yachtclub.store.stored_json import StoredJson
from yachtclub.strategy import Level

BAND = 10

_SUMS = ("games", "completed", "abandoned", "points", "bonuses", "five_alikes")
_SUMS_BY_KEY = ("outcomes", "level_outcomes", "category_points", "bands", "faces", "places")
_FIVE_ALIKE = Alike(DICE_COUNT)


class StatSums(StoredJson):
    games: int = 0
    completed: int = 0
    abandoned: int = 0
    streak: int = 0
    best_streak: int = 0
    best: int | None = None
    best_game: str | None = None
    points: int = 0
    bonuses: int = 0
    five_alikes: int = 0
    outcomes: dict[str, int] = Field(default_factory=dict)
    level_outcomes: dict[str, int] = Field(default_factory=dict)
    category_points: dict[str, int] = Field(default_factory=dict)
    bands: dict[str, int] = Field(default_factory=dict)
    faces: dict[str, int] = Field(default_factory=dict)
    places: dict[str, int] = Field(default_factory=dict)
    """By "{seats}:{place}", for games of three seats or more."""

    @classmethod
    def read(cls, stored: str | None) -> Self:
        return cls.model_validate_json(stored or "{}")

    @classmethod
    def of_game(cls, game: Game, seat: int, outcome: Outcome | None, level: Level | None) -> Self:
        sums = cls(games=1, faces=_faces_thrown(game, seat))
        if outcome:
            sums.outcomes[outcome] = 1
            if level:
                sums.level_outcomes[f"{level}:{outcome}"] = 1
        seats, place = len(game.places), game.places[seat]
        if seats > 2 and place:
            # Several leavers share a place, but leaving must never look like coming second.
            sums.places[f"{seats}:{seats if seat in game.leavers else place}"] = 1
        if game.ended == "completed" and seat not in game.leavers:
            sums._enter_sheet(game, seat)
        elif place is None:
            sums.abandoned = 1
        return sums

    def add(self, game: "StatSums") -> None:
        """`game` is the sums of the next game alone."""
        for name in _SUMS:
            setattr(self, name, getattr(self, name) + getattr(game, name))
        for name in _SUMS_BY_KEY:
            sums = getattr(self, name)
            for key, amount in getattr(game, name).items():
                sums[key] = sums.get(key, 0) + amount
        if game.outcomes:
            self.streak = self.streak + 1 if "win" in game.outcomes else 0
            self.best_streak = max(self.best_streak, self.streak)
        if game.best is not None and (self.best is None or game.best > self.best):
            self.best, self.best_game = game.best, game.best_game

    def _enter_sheet(self, game: Game, seat: int) -> None:
        ruleset, sheet = game.ruleset, game.position.sheets[seat]
        _, bonus, _, total = ruleset.sums(sheet)
        self.completed, self.points, self.bonuses = 1, total, int(bonus > 0)
        self.best, self.best_game = total, game.id
        self.bands[str(total // BAND * BAND)] = 1
        for category, points in zip(ruleset.categories, sheet, strict=True):
            self.category_points[category.id] = points or 0
            self.five_alikes += bool(points) and category.pattern == _FIVE_ALIKE


def _faces_thrown(game: Game, seat: int) -> dict[str, int]:
    thrown = [
        face
        for action, mover, by, dice, _ in game.moves
        if mover == seat and by != "cpu" and isinstance(action, Roll)
        for slot, face in enumerate(dice or ())
        if slot not in action.held
    ]
    return {str(face): thrown.count(face) for face in FACES}
