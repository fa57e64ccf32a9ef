"""Jäger und Späher: two tribes hunt, gather and build their way to 24 points."""
