"""What every forked process would otherwise begin by doing."""

import gc
import importlib
from functools import cache

import fastapi.routing

from yachtclub.rules import RULESETS
from yachtclub.strategy.exact.states import state_space
from yachtclub.web.pages import assets, rendering

_MODULES = (
    "yachtclub.cli",
    "yachtclub.cli.tuning",
    "tests.support.forking",
    "psycopg",
    "sqlalchemy.dialects.postgresql",
    "sqlalchemy.dialects.sqlite",
    "uvicorn.loops.uvloop",
    "uvicorn.protocols.websockets.auto",
)

# Imports make many objects and little garbage.
gc.set_threshold(50_000)
# FastAPI builds a route's reply model when it is defined, and again for each app that includes it.
fastapi.routing.create_model_field = cache(fastapi.routing.create_model_field)
for name in _MODULES:
    importlib.import_module(name)
for ruleset in RULESETS.values():
    state_space(ruleset)
for name in rendering._templates.list_templates():
    rendering._templates.get_template(name)
assets.build()
gc.freeze()
