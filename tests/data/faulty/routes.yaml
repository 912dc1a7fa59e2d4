graph:
  game: rally
  stages:
    - route: [a, c]  # error: route-breaks
    - route: [a, b, c, d, b, c, e]  # error: route-repeats-road
    - route: [b, c, d, b]  # error: route-meets-end
    - route: [a, b, c, d, b]  # error: route-meets-end
    - route: [a]  # error: route-too-short
    - route: [a, nowhere]  # error: unknown-node
    - route: [a, b, c]
      cps: [e, c]  # error: cp-off-route, error: cp-at-end
    - route: [a, b, c, d, b, f]
      cps: [b]  # error: cp-twice
    - route: [a, b, d, c]
      cps: [d]  # error: cp-on-hazard
    - route: [d, c, b]  # error: end-on-hazard
    - route: [a, b, f]  # warning: no-legal-chip
nodes:
  - {id: a, pos: [-50, 0]}
  - {id: b, pos: [0, 0]}
  - {id: c, pos: [50, 0]}
  - {id: d, pos: [25, 45], hazard: dune}
  - {id: e, pos: [100, 0]}
  - {id: f, pos: [0, -50]}
  - {id: x, pos: [100, 100]}  # warning: roads-unconnected
  - {id: y, pos: [150, 100]}
edges:
  - {source: a, target: b, steps: 3}
  - {source: b, target: c, steps: 3}
  - {source: c, target: d, steps: 3}
  - {source: d, target: b, steps: 3}
  - {source: c, target: e, steps: 3}
  - {source: b, target: f, steps: 3}
  - {source: x, target: y, steps: 3}
