"""Applying what a host has chosen to a lobby."""

from dataclasses import replace

from handfoot.engine.house_rules import read_rules
from handfoot.engine.setup import Setup
from handfoot.server.wire.table import Settings
from handfoot.tables import lobby
from handfoot.tables.table import Table


def configured(table: Table, settings: Settings) -> Table:
    """Only the fields that were sent are changed."""
    sent, old = settings.model_fields_set, table.setup
    setup = Setup(
        settings.players if "players" in sent else old.players,
        settings.sides if "sides" in sent else old.sides,
        read_rules(settings.rules) if "rules" in sent else old.rules,
    )
    table = lobby.with_setup(table, setup)
    if "bots" in sent:
        table = lobby.with_bots(table, settings.bots)
    plain = {key: getattr(settings, key) for key in sent & {"rules_name", "hints", "turn_seconds"}}
    return replace(table, pace=settings.pace or table.pace, **plain)
