"""Many games between bots: who plays, the deals, the statistics, and where the work runs."""
