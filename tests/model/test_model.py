"""Random sequences of what people do, after each of which every copy must agree with the games.

The seed fixes the choices, the seats and the dice.
"""

from tests.model.checks import check
from tests.model.world import World
from tests.support.admins import with_admins
from tests.support.sites import Site


def test_results_history_stats_standings_streaks_and_exports_agree_with_the_games(
    new_server, pytestconfig
):
    seed = pytestconfig.getoption("model_seed")
    site = with_admins(Site([new_server(seed=seed, turn_seconds=3600)]), "まとめ役")
    world = World(site, site.player("まとめ役"), seed)
    for number in range(pytestconfig.getoption("model_steps")):
        name, touched = world.take_a_step()
        print(number, name)
        check(world, touched)
    assert any(game.finished_as for game in world.games)
