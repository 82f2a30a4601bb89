"""The replay viewer. The body of each request is a record, and nothing is stored."""

import asyncio
from collections.abc import AsyncIterable, AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, asynccontextmanager
from typing import Annotated

from fastapi import APIRouter, Depends, FastAPI, Query, Request
from fastapi.sse import EventSourceResponse

from handfoot.records.record import read_record
from handfoot.server.coaching import Coach
from handfoot.server.views.replays import replay_of
from handfoot.server.wire.replays import Replay, Review

RoundNumber = Annotated[int, Query(alias="round", ge=1)]


@asynccontextmanager
async def _lifespan(_: FastAPI) -> AsyncIterator[dict[str, object]]:
    coach = Coach()
    coach.stop_with_the_server()
    # One record is read at a time, however many come, so the tables keep their share of the CPU.
    with ThreadPoolExecutor(max_workers=1) as reader:
        yield {"coach": coach, "record_reader": reader}


router = APIRouter(prefix="/api/replays", lifespan=_lifespan)


@router.post("")
async def steps(request: Request, number: RoundNumber = 1) -> Replay:
    source = await request.body()
    return await asyncio.get_running_loop().run_in_executor(
        request.state.record_reader, lambda: replay_of(read_record(source), number)
    )


async def _reviewing(
    request: Request, number: RoundNumber, seat: Annotated[int, Query(ge=0)]
) -> AsyncIterator[AsyncIterator[Review]]:
    """As a dependency, the review is closed with the request, even one that is dropped."""
    async with aclosing(request.state.coach.review(await request.body(), number, seat)) as news:
        yield news


@router.post("/review", response_class=EventSourceResponse)
async def review(
    news: Annotated[AsyncIterator[Review], Depends(_reviewing)],
) -> AsyncIterable[Review]:
    async for line in news:
        yield line
