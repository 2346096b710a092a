"""Positions and games for the tests of the strategy."""

import random

from tests.strategy.brute_force import TINY, Choice
from yachtclub.rules import Game, Position, Roll, Ruleset, Score, Sheet, parse_action
from yachtclub.strategy import Level, Library, Option, choose


def play(library: Library, game: Game, *levels: Level) -> Game:
    """To the end, with a level for each seat."""
    rng = random.Random(game.id)
    while not game.ended:
        game = game.play(choose(library, levels[game.position.turn], game.position, rng))
    return game


def new_game(ruleset: Ruleset, seed: object, seats: int = 1) -> Game:
    return Game.new(str(seed), ruleset, bytes(32), seats)


def only_empty(ruleset: Ruleset, *category_ids: str) -> Sheet:
    """Every other row holds its lowest score."""
    used = [name for name in ruleset.category_ids if name not in category_ids]
    return ruleset.sheet({name: ruleset.possible_points(name)[0] for name in used})


def random_sheet(ruleset: Ruleset, rng: random.Random, empty: int) -> Sheet:
    used = rng.sample(ruleset.category_ids, len(ruleset.categories) - empty)
    return ruleset.sheet({name: rng.choice(ruleset.possible_points(name)) for name in used})


def random_position(ruleset: Ruleset, rng: random.Random, *empty: int) -> Position:
    """Seat 0 is in the middle of a turn. `empty` counts each seat's empty rows."""
    sheets = tuple(random_sheet(ruleset, rng, count) for count in empty)
    dice = tuple(rng.choices(range(1, 7), k=5))
    return Position(ruleset, sheets, dice=dice, rolls_left=rng.randrange(3))


def random_action(position: Position, rng: random.Random) -> Roll | Score:
    if position.dice is None:
        return Roll()
    if position.rolls_left and rng.random() < 0.7:
        return Roll(tuple(rng.sample(range(5), rng.randrange(5))))
    return Score(rng.choice(list(position.previews())))


def action_of(option: Option) -> Roll | Score:
    return parse_action(option["action"])


def as_choice(position: Position, action: Roll | Score) -> Choice:
    if isinstance(action, Score):
        return TINY.index(action.category)
    return tuple(sorted(position.dice[slot] for slot in action.held))
