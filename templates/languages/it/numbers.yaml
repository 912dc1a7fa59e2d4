interval: "{value} (da {low} a {high})"
