"""A table's rules in plain words and pictures. It describes the engine and decides nothing."""
