"""The game that users hold: its live model, edits, history and saves."""
