"""The `handfoot` command: one file for each subcommand. Heavy libraries load only when used."""
