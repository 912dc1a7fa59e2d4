accent: "#c9301f"
border: "#26222c"
panel: "#fff8e6"
hazard: "#ffd026"
types:
  weapon: "#c9301f"
  fuel: "#237f3e"
  tool: "#1f63b5"
  breakdown: "#6b3a9e"
  vehicle: "#b85410"
# Behind each type's pictures, and on each deck's back.
glow:
  weapon: "#ffc58f"
  fuel: "#d3ec9b"
  tool: "#aedcf7"
  breakdown: "#dcc6f2"
  vehicle: "#ffdd8a"
road:
  ground: "#e4c690"
  dirt: "#d3ae72"
  gravel: "#a98552"
  asphalt: "#686c78"
  plain: "#d7d9de"   # asphalt in diagrams
  shortcut: "#a5703f"
  kerb: "#d63424"
marks:
  pit: "#ffd026"
  accelerator: "#3d9be6"
  no_turbo: "#86c232"
  turret: "#d9584a"
boxes:
  example: "#1f63b5"
  ruling: "#6b635c"
  house: "#237f3e"
  variant: "#6b3a9e"
