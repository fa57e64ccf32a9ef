"""Tutorials and classroom demos."""
