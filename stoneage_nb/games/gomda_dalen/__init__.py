"""Gömda dalen: be the first to hold the three heroes and the Magic Stone."""
