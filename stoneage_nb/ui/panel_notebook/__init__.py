"""A screen inside a Panel layout in a notebook.

Whatever Panel draws is saved with the notebook, as it was when the cell ran. A widget's state stays
in the kernel, and a reloaded page asks for it anew. So the screen and Panel's own scripts travel as
widgets, and Panel only holds their place.
"""
