bar: "#d9893b"
grid: "#e2ddd5"
heat:
  cold: "#fdf0c4"
  warm: "#ec8334"
  hot: "#6d0f22"
findings:
  none: "#2c7a4b"
  serious: "#b3261e"
  mend: "#b9690e"
  remark: "#4d6a80"
