"""What the notebooks need under nbval, which uses no fixtures."""

import os
from tempfile import TemporaryDirectory


def pytest_configure(config):
    # A progress bar shows only when the machine is slow, and outputs are compared.
    os.environ["TQDM_DISABLE"] = "1"
    folder = TemporaryDirectory()
    config.add_cleanup(folder.cleanup)
    os.environ["STONEAGE_DATA"] = folder.name


def pytest_collectstart(collector):
    # Notebooks store a result's text alone: JupyterLab garbles charts until it trusts the file.
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html",)
