"""Games of two to six seats, in which anyone may leave at any moment."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from yachtclub.rules import RULESETS, Game, IllegalMove, Leave, Roll, Score


@pytest.mark.parametrize("seats", range(2, 7))
@settings(max_examples=15)
@given(
    st.sampled_from(list(RULESETS.values())),
    st.randoms(use_true_random=True),
    st.sampled_from([0, 0.01, 0.1]),
)
def test_leavers_share_the_last_place_and_the_rest_play_on(seats, ruleset, rng, leaving):
    game, left, turns = Game.new("g", ruleset, rng.randbytes(32), seats), [], 0
    while not game.ended:
        position = game.position
        assert (position.turn, game.places) == (turns % seats, (None,) * seats)
        if rng.random() < leaving:
            seat, leave = rng.randrange(seats), Leave(rng.choice(["resigned", "forfeit"]))
            if seat in left:
                with pytest.raises(IllegalMove):
                    game.play(leave, seat)
                continue
            game = game.play(leave, seat)
            left.append(seat)
            assert game.position == position._replace(left=tuple(left))
            assert game.ended == (leave.reason if len(left) == seats - 1 else None)
        elif position.dice is None:
            game = game.play(Roll())
        else:
            game, turns = game.play(Score(rng.choice(list(position.previews())))), turns + 1

    totals, stayed = game.position.totals, [seat for seat in range(seats) if seat not in left]
    assert game.ended != "completed" or turns == seats * len(ruleset.categories)
    assert {game.places[seat] for seat in left} <= {len(stayed) + 1}
    ranking = sorted((totals[seat] for seat in stayed), reverse=True)
    assert all(game.places[seat] == ranking.index(totals[seat]) + 1 for seat in stayed)
    assert game.winners == tuple(seat for seat in stayed if totals[seat] == ranking[0])
    assert list(game.history())[-1] == game
    assert game.positions() == [stage.position for stage in game.history()]


def test_an_abandoned_game_has_no_winner_whoever_had_left():
    game = Game.new("g", RULESETS["yacht"], bytes(32), 4).play(Leave(), 2).play(Leave("abandoned"))
    assert (game.leavers, game.places, game.winners) == ((2,), (None,) * 4, ())
