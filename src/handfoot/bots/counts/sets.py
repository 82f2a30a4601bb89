"""Sets of kinds, held as bits. Compiled, `lowest` and `how_many` are one instruction each."""


def has(kinds: int, kind: int) -> int:
    return (kinds >> kind) & 1


def lowest(kinds: int) -> int:
    return (kinds & -kinds).bit_length() - 1


def how_many(kinds: int) -> int:
    return kinds.bit_count()
