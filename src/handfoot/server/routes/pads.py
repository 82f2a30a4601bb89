"""Score pads over HTTP."""

from fastapi import APIRouter

router = APIRouter(prefix="/api/pads")
