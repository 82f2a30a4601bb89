"""Keeping the garbage collector's pauses short, since every table waits through them."""

import gc
from itertools import count

_CHANGES_A_COLLECTION = 4
_COLLECTIONS_A_FULL_ONE = 2000
_changes = count(1)


def shorten_pauses() -> None:
    """A full collection looks at every connection, so it is made rare."""
    # What has been imported lives for ever.
    gc.freeze()
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, _COLLECTIONS_A_FULL_ONE)


def collect_a_little() -> None:
    """Call it after each change to a table.

    A move frees about as many objects as it makes, and Python counts only the difference. Left to
    itself, it lets young objects pile up for seconds and then stops for 40 ms.
    """
    if next(_changes) % _CHANGES_A_COLLECTION == 0:
        gc.collect(1)
