"""The routes under /api. Each module has a `router`."""
