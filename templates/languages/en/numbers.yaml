decimal: "."
thousands: ","
percent: "{number}%"
interval: "{value} ({low} to {high})"
