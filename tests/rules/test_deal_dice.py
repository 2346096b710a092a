"""The dice of a deal follow from the round and the roll alone."""

from hypothesis import given
from hypothesis import strategies as st

from tests.support.deals import dealt
from yachtclub.rules import YAWN, Game, Position, Roll, Score

HOLDS = st.lists(st.sets(st.integers(0, 4), max_size=4).map(tuple), max_size=2)


@given(
    st.binary(min_size=32, max_size=32),
    st.lists(HOLDS, min_size=13, max_size=13),
    st.text("0af", max_size=8),
)
def test_every_roll_follows_the_formula_whatever_was_held_skipped_or_salted(secret, turns, salt):
    game = Game.starting_at("game", Position.opening(YAWN), secret, "deal", "deal")
    for round, (holds, category) in enumerate(zip(turns, YAWN.category_ids, strict=False), 1):
        for roll, held in enumerate([(), *holds], 1):
            before, faces = game.position.dice, iter(dealt(secret, "deal", round, roll))
            game = game.play(Roll(held, salt))
            assert game.position.dice == tuple(
                before[slot] if slot in held else next(faces) for slot in range(5)
            )
        game = game.play(Score(category))
    assert list(game.history())[-1] == game
    assert game.positions() == [stage.position for stage in game.history()]
