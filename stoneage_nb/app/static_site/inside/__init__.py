"""What runs inside the visitor's browser, in a web worker."""
