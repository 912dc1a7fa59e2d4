# The plain map under routes, examples and figures.
ground: "#faf5e9"
road: "#c4b79f"
rim: "#6b5d4c"
dot: "#ffffff"
dune: "#e0a348"
blue: "#2a6cb8"
route: "#d2382a"
detour: "#1f63b5"
grid: "#e0d5bf"
# What a chip does on a stretch of route.
costly: "#cf4a38"
cheap: "#f6c453"
gift: "#55bd7c"
barred: "#55504a"
# Problems, in a preview.
error: "#c9160e"
warning: "#b96400"
note: "#5a6f8a"
