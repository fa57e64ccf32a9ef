"""Experiments: simulation, comparisons, charts, and card packs as spreadsheets."""
