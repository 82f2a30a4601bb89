"""The game over rank counts, and the one policy that plays it.

This code runs as plain Python at the table, and `bots/compiler.py` compiles the same functions.
So they keep to what Numba accepts, allocate nothing, and never import Numba themselves.
"""
