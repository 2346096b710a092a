"""The browser's turn logic, for the games that it plays by itself, is the engine's."""

import random
import subprocess
from unittest import mock

import orjson

from tests.support.operating import ROOT
from tests.support.programs import require
from yachtclub.games.kinds import KINDS
from yachtclub.games.table import Seat, Table
from yachtclub.games.views import move_views, view
from yachtclub.rules import RULESETS, Game, Position, Roll, RuleError, Score
from yachtclub.web.rulesets import catalogue, hand_tables

# After each move that is tried: the view and that move, or null if it is refused.
IN_THE_BROWSER = """
import { json } from "node:stream/consumers";
import { replay } from "./static/js/device/engine.js";
const { rulesets, hands, games } = await json(process.stdin);
const outcomes = games.map(({ ruleset, names, tried }) => {
  const rules = rulesets.find(({ id }) => id === ruleset);
  let made = [];
  return tried.map((move) => {
    try {
      const given = { rolled_by: "device", names, moves: [...made, move] };
      const { game, moves } = replay("x", given, rules, hands[ruleset]);
      made = given.moves;
      return [game, moves.at(-1)];
    } catch {
      return null;
    }
  });
});
console.log(JSON.stringify(outcomes));
"""


def any_move(game, rng, faces):
    """Often an illegal one. Few faces make for ties, and one for each round for a bonus."""
    if rng.random() < 0.5:
        previews = game.position.previews()
        best = max(previews, key=previews.get, default="ones")
        return Score(rng.choice([best, best, *rng.sample(game.ruleset.category_ids, 1)]))
    faces = (
        faces or [row.face or 1 for row in game.ruleset.categories][game.position.round - 1 :][:1]
    )
    held = tuple(slot for slot in range(5) if rng.random() < 0.5) if rng.random() < 0.6 else ()
    before = game.position.dice
    dice = [before[slot] if before and slot in held else rng.choice(faces) for slot in range(5)]
    return Roll(held, "".join(map(str, dice)))


def shown(game, names):
    seats = tuple(Seat(name=name) for name in names) or (Seat(),)
    kind = KINDS[f"{'local' if names else 'solo'}_by_device"]
    as_it_stands = view(Table(game, kind, seats)) | {"commitment": "", "secret": None}
    as_it_stands["players"] = [each | {"leaving": None} for each in as_it_stands["players"]]
    return [as_it_stands, *move_views(game.ruleset, game.moves[-1:])]


def random_game(rng):
    ruleset, names = (
        rng.choice(list(RULESETS.values())),
        list("あいうえおか"[: rng.choice([0, 2, 3, 6])]),
    )
    game = Game.starting_at("x", Position.opening(ruleset, len(names) or 1), b"", "given")
    faces, tried, outcomes = rng.choice([range(1, 7), range(1, 7), [5, 6], [6], None]), [], []
    tries_after_the_end = 3
    while tries_after_the_end:
        tries_after_the_end -= bool(game.ended)
        action = any_move(game, rng, faces)
        dice = {"dice": list(map(int, action.salt))} if isinstance(action, Roll) else {}
        tried.append(action.to_json() | dice)
        try:
            game = game.play(action)
            outcomes.append(shown(game, names))
        except RuleError:
            outcomes.append(None)
    return {"ruleset": ruleset.id, "names": names, "tried": tried}, outcomes


def test_it_shows_and_refuses_what_the_server_would_after_any_moves():
    rng = random.Random(1)
    games, expected = zip(*(random_game(rng) for _ in range(14)), strict=True)
    rulesets = catalogue(mock.Mock(master_ready=lambda _: False))
    run = subprocess.run(
        [require("node", install="nodejs"), "--input-type=module", "--eval", IN_THE_BROWSER],
        input=orjson.dumps({"rulesets": rulesets, "hands": hand_tables(), "games": games}),
        cwd=ROOT,
        capture_output=True,
        check=True,
    )
    for outcomes, wanted in zip(orjson.loads(run.stdout), expected, strict=True):
        for outcome, wish in zip(outcomes, wanted, strict=True):
            assert outcome == wish
    last = [next(filter(None, reversed(outcomes)))[0] for outcomes in expected]
    assert any(len(game["winners"]) > 1 for game in last)
    assert any(player["bonus"] for game in last for player in game["players"])
