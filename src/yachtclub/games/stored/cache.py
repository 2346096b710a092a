"""The tables that this server has seen lately, which save reading them and playing their moves."""

from yachtclub.games import codec
from yachtclub.games.deal import Deal
from yachtclub.games.table import Match, Table
from yachtclub.notices import Notice
from yachtclub.store.queries.games import GameUpdate

_GENERATION = 8192
_LATEST_ENDED = 200


class TableCache:
    """Any entry can be behind the database, or gone.

    Live tables have two generations: what is not put again before the second `age` is forgotten.
    Those that ended last are kept too, since a result page reads its table several times.
    """

    def __init__(self) -> None:
        self._young: dict[str, Table] = {}
        self._old: dict[str, Table] = {}
        self._ended: dict[str, Table] = {}
        self._in_play: dict[str, Deal] = {}

    def get(self, game_id: str) -> Table | None:
        table = self._young.get(game_id) or self._old.get(game_id) or self._ended.get(game_id)
        if table and table.deal and table.deal.is_secret and table.deal.id in self._in_play:
            return table._replace(deal=self._in_play[table.deal.id])
        return table

    def note_round(self, deal: Deal) -> None:
        """One entrant's reading of a tournament's new round saves all the others theirs."""
        self._in_play[deal.id] = deal

    def put(self, *tables: Table) -> None:
        for table in tables:
            game_id = table.game.id
            known = self._young.pop(game_id, None) or self._old.pop(game_id, None)
            if not table.game.ended:
                self._young[game_id] = table
            elif known or game_id in self._ended:
                self._ended[game_id] = table
        while len(self._ended) > _LATEST_ENDED:
            del self._ended[next(iter(self._ended))]
        if len(self._young) > _GENERATION:
            self.age()

    def follow(self, notice: Notice) -> None:
        """Makes another server's move here too, or each change of turn would need a read."""
        table = self.get(notice.game)
        if table and notice.update and table.revision == notice.revision - 1:
            update = GameUpdate(*notice.update)
            after = table._replace(
                game=codec.play_more(table.game, update.more_moves.split()),
                revision=notice.revision,
                match=Match.model_validate_json(update.match) if update.match else table.match,
                started=update.started,
                deadline=update.deadline,
            )
            self.put(after)

    def age(self) -> None:
        self._young, self._old, self._in_play = {}, self._young, {}
