"""Games as text: the move notation, the record format, and replaying one."""
