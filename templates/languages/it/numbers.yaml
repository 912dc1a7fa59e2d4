decimal: ","
thousands: "."
percent: "{number}%"
interval: "{value} (da {low} a {high})"
