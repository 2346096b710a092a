"""What every forked `yachtclub` process would otherwise begin by doing."""

import gc
import importlib

from yachtclub.rules import RULESETS
from yachtclub.strategy.exact.states import state_space

for name in ("yachtclub.cli", "yachtclub.app", "tests.support.forking", "psycopg"):
    importlib.import_module(name)
for ruleset in RULESETS.values():
    state_space(ruleset)
gc.freeze()
