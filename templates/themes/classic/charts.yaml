bar: "#d9893b"
grid: "#e2ddd5"
heat:
  cold: "#fdf0c4"
  warm: "#ec8334"
  hot: "#6d0f22"
