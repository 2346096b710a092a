"""Asking for puzzles and answering them."""

from tests.support.players import ok


def next_puzzle(player, ruleset="yacht", **query):
    return ok(player.get("/api/puzzles/next", params={"ruleset": ruleset, **query}))["puzzle"]


def options(player, position):
    """Best first, by the analysis route."""
    question = {name: position[name] for name in ("ruleset", "sheet", "dice", "rolls_left")}
    return ok(player.post("/api/analysis", json=question))["options"]


def answer(player, puzzle, action):
    return player.post(f"/api/puzzles/{puzzle['id']}/answer", json={"action": action})


def daily_five(player, ruleset="yacht"):
    return ok(player.post("/api/daily-five", json={"ruleset": ruleset}))
