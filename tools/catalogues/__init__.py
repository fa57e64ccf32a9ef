"""Writes and checks the catalogues of translations. See docs/contributor/languages.md."""
