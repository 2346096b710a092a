"""`python -m tests.support.seeded_server SEED serve ...`: dice and seats follow from the seed."""

import random
import sys
from types import SimpleNamespace

from yachtclub.cli import main
from yachtclub.deals import dealing
from yachtclub.games import table
from yachtclub.matchmaking import queue
from yachtclub.rooms import seating

chance = random.Random(sys.argv.pop(1))
dealing.secrets = queue.secrets = table.secrets = seating.secrets = SimpleNamespace(
    token_bytes=chance.randbytes,
    token_hex=lambda size: chance.randbytes(size).hex(),
    SystemRandom=lambda: chance,
)
main()
