"""What the notebooks need under nbval, which uses no fixtures."""

import os
from tempfile import TemporaryDirectory


def pytest_configure(config):
    # A progress bar shows only when the machine is slow, and outputs are compared.
    os.environ["TQDM_DISABLE"] = "1"
    folder = TemporaryDirectory()
    config.add_cleanup(folder.cleanup)
    os.environ["STONEAGE_DATA"] = os.environ["JUPYTER_DATA_DIR"] = folder.name


def pytest_collectstart(collector):
    # A picture says what its text says, and changes with every stroke of the art.
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html", "image/svg+xml")
