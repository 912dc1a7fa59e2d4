directed: true
multigraph: false

graph: {game: smash, name: Oval, start: a, pitstop_deck: pitstop.csv, breakdown_deck: breakdown.csv, vehicles: vehicles.csv}

nodes:
  - {id: a, pos: [0.0, 0.0], cost: 1, marks: [pit]}
  - {id: b, pos: [40.0, 0.0], cost: 2}
  - {id: c, pos: [80.0, 0.0], cost: 1, marks: [accelerator]}
  - {id: d, pos: [110.0, 30.0], cost: 4}
  - {id: e, pos: [80.0, 60.0], cost: 3, marks: [turret]}
  - {id: f, pos: [40.0, 60.0], cost: 2, marks: [no_turbo]}
  - {id: g, pos: [0.0, 60.0], cost: 5}
  - {id: h, pos: [-30.0, 30.0], cost: 1}

edges:
  - {source: a, target: b}
  - {source: b, target: c}
  - {source: c, target: d}
  - {source: d, target: e}
  - {source: e, target: f}
  - {source: f, target: g}
  - {source: g, target: h}
  - {source: h, target: a}
