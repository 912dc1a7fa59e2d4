directed: false  # warning: undirected
graph:
  game: rally
  rules: {overtaking: always, colour: red}  # error: bad-value, error: unknown-option
  variants:
    long: {chips: 4}  # error: bad-value
  stages:
    - name: One
      route: [a, b, c]
      notes: {d: Not on this stage}  # warning: note-off-route
    - name: No route  # error: missing-attribute
nodes:
  - {id: a, pos: [0, 0], weight: 1}  # warning: unknown-attribute
  - {id: b, pos: [50, 0], hazzard: dune, weight: 2}  # error: misspelt-attribute
  - {id: c, pos: [100, 0], danger: 4, landmark: plam}  # error: bad-value, warning: unknown-landmark
  - {id: d, pos: [50, .nan]}  # error: bad-value
  - {id: d, pos: [50, 50]}  # error: duplicate-node
  - {id: e}  # error: missing-attribute
  - {pos: [0, 50]}  # error: missing-attribute
edges:
  - {source: a, target: b, steps: 4, hazards: {4: dune}}  # error: hazard-off-road
  - {source: b, target: c, steps: four, hazards: {2: dune}}  # error: bad-value
  - {source: a, target: d, surface: gravel}  # error: bad-value
  - {source: d, target: c, steps: 0}  # error: bad-value
  - {source: d, target: e, steps: 4, hazards: {3: dune, 03: fuel}}  # error: bad-value
  - {source: c, target: b}  # error: parallel-roads
  - {source: c, target: c}  # error: road-to-itself
  - {source: c, target: z}  # error: unknown-node
