"""`stoneage site`: the web app and the notebooks as plain files, run by Python in the browser."""
