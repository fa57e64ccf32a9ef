"""The web app's screens. A visitor's `Visit` holds one of the others at a time."""
