# The plain map under routes, examples and figures.
ground: "#faf5e9"
road: "#c4b79f"
rim: "#6b5d4c"
dot: "#ffffff"
dune: "#e0a348"
blue: "#2a6cb8"
route: "#d2382a"
detour: "#1f63b5"
