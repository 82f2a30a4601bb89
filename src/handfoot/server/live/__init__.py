"""What is open in this process: tables, pads, their sockets, and the bots at play."""
