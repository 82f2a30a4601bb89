"""Programmers' bots, good and faulty, to enter as module:Class."""

import os

from handfoot.bots.levels import decide


class Copycat:
    def move(self, view):
        return str(decide("steady", view, 0).move).lower()


class Hoarder:
    def move(self, view):
        return {"draw": "draw", "answer": "yes"}.get(view.phase) or f"discard {view.hand[0]}"


class Hasty:
    def move(self, view):
        return "discard KH"


class Mumbler:
    def move(self, view):
        return "pass"


class Silent:
    def move(self, view):
        pass


class Clumsy:
    def move(self, view):
        return view.hand[99]


class Needy:
    def __init__(self, model):
        pass

    def move(self, view):
        pass


class Idle:
    pass


class Crasher:
    def move(self, view):
        os._exit(1)
