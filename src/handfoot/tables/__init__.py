"""Seats, turns and bots at a table, and score pads. No sockets and no SQL."""
