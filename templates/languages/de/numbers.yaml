interval: "{value} ({low} bis {high})"
