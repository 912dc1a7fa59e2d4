directed: true
multigraph: false
graph:
  game: puddles
  name: The Pond
  variants:
    gentle: {bump: false}
nodes:
  - {id: start, pos: [0, 0]}
  - {id: a1, pos: [1, 0]}
  - {id: a2, pos: [2, 0]}
  - {id: a3, pos: [3, 0]}
  - {id: a4, pos: [4, 0], puddle: true}
  - {id: a5, pos: [5, 0]}
  - {id: a6, pos: [6, 0]}
  - {id: a7, pos: [7, 0]}
  - {id: a8, pos: [8, 0]}
  - {id: b, pos: [8, 1]}
  - {id: c1, pos: [8, 2]}
  - {id: c2, pos: [7, 2]}
  - {id: c3, pos: [6, 2], puddle: true}
  - {id: c4, pos: [5, 2]}
  - {id: c5, pos: [4, 2]}
  - {id: c6, pos: [3, 2], puddle: true}
  - {id: c7, pos: [2, 2]}
  - {id: c8, pos: [1, 2]}
  - {id: c9, pos: [0, 2]}
  - {id: d, pos: [0, 3]}
  - {id: e1, pos: [0, 4]}
  - {id: e2, pos: [1, 4]}
  - {id: e3, pos: [2, 4], puddle: true}
  - {id: e4, pos: [3, 4]}
  - {id: e5, pos: [4, 4]}
  - {id: e6, pos: [5, 4], puddle: true}
  - {id: e7, pos: [6, 4], puddle: true}
  - {id: e8, pos: [7, 4]}
  - {id: nest, pos: [8, 4]}
  - {id: f1, pos: [6, 1], puddle: true}
  - {id: g1, pos: [2, 3], puddle: true}
  - {id: g2, pos: [5, 3]}
  - {id: g3, pos: [6, 3]}
  - {id: g4, pos: [7, 3]}
edges:
  - {source: start, target: a1}
  - {source: a1, target: a2}
  - {source: a2, target: a3}
  - {source: a3, target: a4}
  - {source: a4, target: a5}
  - {source: a5, target: a6}
  - {source: a6, target: a7}
  - {source: a7, target: a8}
  - {source: a8, target: b}
  - {source: b, target: c1}
  - {source: c1, target: c2}
  - {source: c2, target: c3}
  - {source: c3, target: c4}
  - {source: c4, target: c5}
  - {source: c5, target: c6}
  - {source: c6, target: c7}
  - {source: c7, target: c8}
  - {source: c8, target: c9}
  - {source: c9, target: d}
  - {source: d, target: e1}
  - {source: e1, target: e2}
  - {source: e2, target: e3}
  - {source: e3, target: e4}
  - {source: e4, target: e5}
  - {source: e5, target: e6}
  - {source: e6, target: e7}
  - {source: e7, target: e8}
  - {source: e8, target: nest}
  - {source: a6, target: f1}
  - {source: f1, target: c3}
  - {source: c7, target: g1}
  - {source: g1, target: e3}
  - {source: e5, target: g2}
  - {source: g2, target: g3}
  - {source: g3, target: g4}
  - {source: g4, target: nest}
