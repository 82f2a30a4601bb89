"""Routes, WebSockets, wire models and the built page."""
