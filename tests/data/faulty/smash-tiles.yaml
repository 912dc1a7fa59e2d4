graph:
  game: smash
  ramp: true  # warning: ignored-attribute
  tiles:
    A: {entry: south, exit: east}
    B: {entry: east, exit: south}  # warning: tile-reversed
    C: {entry: south, exit: east}
    D: {entry: south, exit: east}
    E: {entry: west, exit: west}  # error: tile-sides, error: no-spaces
    F: {entry: south, exit: north}
  circuits:
    - {name: Short, tiles: [A, C, D]}  # error: circuit-open
    - {name: short, tiles: [A, C, D, G], start: x}  # error: duplicate-circuit, error: unknown-tile, error: start-not-pit
nodes:
  - {id: a1, tile: A, pos: [50, 8], cost: 1, marks: [pit]}  # warning: spaces-too-small
  - {id: a2, tile: A, pos: [50, 11], cost: 1}  # warning: spaces-too-small
  - {id: a3, tile: A, pos: [50, 20], cost: 1}
  - {id: a4, tile: A, pos: [88, 50]}  # error: missing-attribute
  - {id: b1, tile: B, pos: [50, 12], cost: 0}  # error: bad-value
  - {id: b2, tile: B, pos: [88, 50], cost: 1}
  - {id: c1, tile: C, pos: [50, 12], cost: 1}
  - {id: c2, tile: C, pos: [56, 44], cost: 1}  # error: leads-nowhere
  - {id: c3, tile: C, pos: [88, 50], cost: 99}  # error: unreachable, error: cost-unpayable
  - {id: c4, tile: C, pos: [120, 50], cost: 1}  # error: outside-tile
  - {id: d1, tile: D, pos: [50, 12], cost: 1}
  - {id: d2, tile: D, pos: [88, 50], cost: 1}
  - {id: dx, tile: D, pos: [30, 60], cost: 1, shortcut: true}
  - {id: f1, tile: F, pos: [50, 25], cost: 1}
  - {id: f2, tile: F, pos: [50, 75], cost: 1}
  - {id: fx, tile: F, pos: [20, 50], cost: 1, shortcut: true}
  - {id: fy, tile: F, pos: [20, 80], cost: 1, shortcut: true}
  - {id: lost, pos: [50, 50], cost: 1}  # error: missing-attribute
edges:
  - {source: a1, target: a2}
  - {source: a2, target: a3}
  - {source: a3, target: a4}
  - {source: a4, target: b1}  # error: edge-between-tiles
  - {source: b1, target: b2}
  - {source: c1, target: c2}
  - {source: c3, target: c4}
  - {source: d1, target: d2}
  - {source: d2, target: dx}
  - {source: dx, target: d1}  # error: shortcut-backwards
  - {source: f1, target: f2}
  - {source: f2, target: f1}  # error: road-circles
  - {source: f1, target: fx}
  - {source: f2, target: fx}  # error: shortcuts-join
  - {source: fx, target: fy}
  - {source: fx, target: f2}  # error: shortcut-forks
