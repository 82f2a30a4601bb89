"""What `import handfoot` adds to the engine: a game that deals itself, and help for bots."""
