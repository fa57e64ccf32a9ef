"""Lesson 1: frequency and probability."""
