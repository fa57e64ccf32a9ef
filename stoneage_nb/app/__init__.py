"""The Panel web app."""
