"""The JSON routes under /api."""

from yachtclub.web.api import account, coach, friends, games, records, rooms

ROUTERS = [module.router for module in (games, coach, account, friends, rooms, records)]
