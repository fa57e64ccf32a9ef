"""Experiments: simulation, comparisons and card packs as spreadsheets."""
