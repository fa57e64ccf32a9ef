"""Charts as plain SVG: they need no script or network, and stay in a saved notebook.

Text takes the colour of the page around it, so one chart serves light and dark themes.
A chart is in the language that was current when it was drawn.
"""

from stoneage_nb.charts.bars import Bar, column_chart, interval_chart
from stoneage_nb.charts.canvas import Axis, Chart, Mark
from stoneage_nb.charts.lines import Line, Pin, line_chart
from stoneage_nb.charts.trees import Branch, tree_chart

__all__ = [
    "Axis",
    "Bar",
    "Branch",
    "Chart",
    "Line",
    "Mark",
    "Pin",
    "column_chart",
    "interval_chart",
    "line_chart",
    "tree_chart",
]
