"""Pads and entries as they go over the wire."""

NAMES = ["Ann", "Bob", "Cy", "Di"]
BLANK = {"clean": 0, "dirty": 0, "wild": 0, "red_threes": 0, "out": False, "melded": 0, "left": 0}
# The worked example in the rules, which scores 2,230.
EXAMPLE = {"clean": 2, "dirty": 2, "red_threes": 2, "out": True, "melded": 395, "left": 65}


def write(number, side, name=None, **entry):
    return {
        "id": name or f"r{number}s{side}",
        "round": number,
        "side": side,
        "entry": BLANK | entry,
    }
