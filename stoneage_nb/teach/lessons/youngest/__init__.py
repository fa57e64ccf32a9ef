"""Lesson 6: sampling error, intervals and tests."""
