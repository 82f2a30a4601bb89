"""For a monitor or a load balancer."""

from fastapi import APIRouter

from handfoot.server.live.services import Server
from handfoot.storage import tables

router = APIRouter(prefix="/api")


@router.get("/health")
async def health(server: Server) -> dict[str, str]:
    await server.database.read(lambda connection: tables.invited_to(connection, ""))
    return {"status": "ok", "app": "handfoot"}
