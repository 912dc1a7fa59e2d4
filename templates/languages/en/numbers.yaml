interval: "{value} ({low} to {high})"
