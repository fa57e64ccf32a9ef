"""The form that starts a game without any code."""
