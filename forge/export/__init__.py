"""The only code that knows PDF, SVG or PNG."""
