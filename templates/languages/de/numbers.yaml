decimal: ","
thousands: "."
percent: "{number}\u00a0%"
interval: "{value} ({low} bis {high})"
