"""Score pads. Anyone who has a pad's id may read it, and only its keeper may change it."""

import secrets
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from fastapi import APIRouter, Response, WebSocket

from handfoot.server.guard import Caller
from handfoot.server.live.pad_room import find_pad, follow, topic_of
from handfoot.server.live.services import Server, Services, Visitor
from handfoot.server.views.pad_views import link_to, summary_of, view_of
from handfoot.server.views.qr import qr_image
from handfoot.server.wire import pads as wire
from handfoot.storage import pads
from handfoot.tables.errors import RefusedError
from handfoot.tables.pads.csv_export import pad_csv
from handfoot.tables.pads.pad import Pad
from handfoot.tables.pads.stored_form import read_change, read_pad

router = APIRouter(prefix="/api/pads")


@router.post("", status_code=201)
async def new_pad(wanted: wire.NewPad, server: Server, visitor: Visitor) -> wire.Pad:
    pad, pad_id = read_pad(wanted.model_dump()), secrets.token_hex(10)
    server.limits.new_tables.spend(visitor.address)
    stored = await server.database.write(
        lambda connection: pads.create(connection, pad_id, visitor.holder, pad, time.time())
    )
    return await view_of(stored, visitor)


@router.get("")
async def my_pads(server: Server, visitor: Visitor) -> list[wire.PadSummary]:
    return await server.database.read(
        lambda connection: list(map(summary_of, pads.kept_by(connection, visitor.holder)))
    )


@router.get("/{pad_id}")
async def one_pad(pad_id: str, server: Server, visitor: Visitor) -> wire.Pad:
    return await view_of(await find_pad(server, pad_id), visitor)


@router.post("/{pad_id}/changes")
async def write(pad_id: str, sent: wire.PadChanges, server: Server, visitor: Visitor) -> wire.Pad:
    changes = [read_change(change.model_dump()) for change in sent.changes]
    return await _change(server, visitor, pad_id, lambda pad: pad.after(changes))


@router.put("/{pad_id}/players")
async def rename(pad_id: str, sent: wire.PadPlayers, server: Server, visitor: Visitor) -> wire.Pad:
    step = partial(replace, names=tuple(sent.names), starter=sent.starter)
    return await _change(server, visitor, pad_id, step)


@router.delete("/{pad_id}", status_code=204)
async def delete(pad_id: str, server: Server, visitor: Visitor) -> None:
    await _own_pad(server, visitor, pad_id)
    await server.database.write(partial(pads.delete, pad_id=pad_id), topic_of(pad_id))


@router.get("/{pad_id}/csv")
async def csv(pad_id: str, server: Server) -> Response:
    stored = await find_pad(server, pad_id)
    day = time.strftime("%Y-%m-%d", time.localtime(stored.created))
    headers = {"content-disposition": f'attachment; filename="hand-and-foot-{day}.csv"'}
    return Response(pad_csv(stored.pad), headers=headers, media_type="text/csv")


@router.get("/{pad_id}/qr")
async def qr(pad_id: str, server: Server, visitor: Visitor) -> Response:
    return qr_image(link_to(await find_pad(server, pad_id), visitor))


@router.websocket("/{pad_id}/socket")
async def socket(pad_id: str, websocket: WebSocket, server: Server, visitor: Visitor) -> None:
    await follow(server, websocket, visitor, pad_id)


async def _own_pad(server: Services, caller: Caller, pad_id: str) -> pads.StoredPad:
    stored = await find_pad(server, pad_id)
    if stored.keeper != caller.holder:
        raise RefusedError("not_keeper", "Only the device that began this pad can change it.", 403)
    return stored


async def _change(
    server: Services, caller: Caller, pad_id: str, step: Callable[[Pad], Pad]
) -> wire.Pad:
    """If another change is committed first, the step is taken again from there."""
    while True:
        stored = await _own_pad(server, caller, pad_id)
        pad = step(stored.pad)
        if pad == stored.pad:
            return await view_of(stored, caller)
        save = partial(pads.save, stored=stored, pad=pad, now=time.time())
        if saved := await server.database.write(save, topic_of(pad_id)):
            return await view_of(saved, caller)
