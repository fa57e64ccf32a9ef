"""What a test does when a program that it needs is not installed."""

import os

import pytest


def required(path, remedy):
    """`path`, if the program was found. Else the test skips, or fails in CI."""
    if path is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"This test needs a program that was not found. {remedy}")
    return path
