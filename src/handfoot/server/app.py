"""The application: the guard, the routes and the page."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import HTTPConnection
from starlette.responses import Response

from handfoot.server import page
from handfoot.server.config import Config
from handfoot.server.guard import Guard
from handfoot.server.limits import Allowances
from handfoot.server.live.services import Services
from handfoot.server.refusals import EXPECTED, response_of
from handfoot.server.routes import health, invites, pads, replays, rules, tables, tutorial


def create_app(config: Config) -> FastAPI:
    allowances = Allowances(config.limits)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Services]]:
        async with Services.running(config, allowances) as services:
            yield {"services": services}

    # FastAPI's own documentation pages load scripts from elsewhere.
    app = FastAPI(lifespan=lifespan, openapi_url=None)
    for module in (tables, invites, pads, replays, rules, tutorial, health, page):
        app.include_router(module.router)
    for kind in (*EXPECTED, Exception):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=4)
    app.add_middleware(Guard, config=config, allowances=allowances)
    return app


async def _refuse(_: HTTPConnection, error: Exception) -> Response:
    return response_of(error)
