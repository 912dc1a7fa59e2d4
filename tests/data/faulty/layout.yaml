graph:
  game: rally
  board: [380, 242]
  stages:
    - route: [a, b, c]  # warning: no-legal-chip
nodes:
  - {id: a, pos: [0, 0]}  # warning: tulip-narrow
  - {id: b, pos: [150, 0]}
  - {id: c, pos: [300, 0]}
  - {id: d, pos: [150, 50]}
  - {id: e, pos: [150, 200]}
  - {id: f, pos: [156, 200]}
  - {id: g, pos: [75, 1]}  # warning: dot-on-road
edges:
  - {source: a, target: b}
  - {source: b, target: c, steps: 15}  # warning: dots-crowded
  - {source: a, target: d}
  - {source: d, target: e}
  - {source: e, target: f}  # error: dots-touch
  - {source: e, target: g}
