"""Running sums over one player's games, in one ruleset and mode. Stored as JSON."""

from collections import Counter
from dataclasses import dataclass, field

import orjson

from yachtclub.rules import Game, Roll
from yachtclub.rules.category import Alike
from yachtclub.rules.dice import DICE_COUNT
from yachtclub.store.results import Result

BAND = 10


@dataclass
class Tally:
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
    outcomes: Counter[str] = field(default_factory=Counter)
    level_outcomes: Counter[str] = field(default_factory=Counter)
    category_points: Counter[str] = field(default_factory=Counter)
    bands: Counter[str] = field(default_factory=Counter)
    faces: Counter[str] = field(default_factory=Counter)

    @classmethod
    def loads(cls, text: str | None) -> "Tally":
        tally = cls()
        for name, value in orjson.loads(text or "{}").items():
            setattr(tally, name, Counter(value) if isinstance(value, dict) else value)
        return tally

    def dumps(self) -> str:
        return orjson.dumps(self).decode()

    def add(self, result: Result, game: Game) -> None:
        self.games += 1
        self._add_faces(game, result.seat)
        if result.outcome:
            self.outcomes[result.outcome] += 1
            self.streak = self.streak + 1 if result.outcome == "win" else 0
            self.best_streak = max(self.best_streak, self.streak)
            if result.level:
                self.level_outcomes[f"{result.level}:{result.outcome}"] += 1
        if game.ended == "completed":
            self._add_sheet(game, result.seat)
        elif result.outcome is None:
            self.abandoned += 1

    def _add_faces(self, game: Game, seat: int) -> None:
        self.faces.update(
            str(face)
            for move in game.moves
            if move.seat == seat and isinstance(move.action, Roll)
            for slot, face in enumerate(move.dice or ())
            if slot not in move.action.held
        )

    def _add_sheet(self, game: Game, seat: int) -> None:
        ruleset, sheet = game.ruleset, game.position.sheets[seat]
        total = ruleset.total(sheet)
        self.completed += 1
        self.points += total
        self.bands[str(total // BAND * BAND)] += 1
        self.bonuses += ruleset.bonus(sheet) > 0
        if self.best is None or total > self.best:
            self.best, self.best_game = total, game.id
        for category, points in zip(ruleset.categories, sheet, strict=True):
            self.category_points[category.id] += points or 0
            self.five_alikes += category.pattern == Alike(DICE_COUNT) and bool(points)
