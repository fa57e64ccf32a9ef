"""What lessons and design labs are made of. One `Unit` serves a notebook and the web app."""
