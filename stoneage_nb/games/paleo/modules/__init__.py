"""The modules: one data file each, with its secrets.

A term that only one module needs is declared in a Python file beside its data, and imported here.
"""
