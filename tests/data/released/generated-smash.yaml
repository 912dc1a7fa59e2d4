# yaml-language-server: $schema=forge.schema.json
directed: true
multigraph: false

# A Smash! Race track. See it with 'forge preview', check it with 'forge validate', print it with 'forge build'.
# A circuit lists tiles in driving order: four corners, or twice a straight and two corners.
# 'ramp: true' opens the dead end with a jump of 15 points. 'start' is a pit stop.
# For cards of your own, add 'pitstop_deck: my-cards.csv'; likewise 'breakdown_deck' and 'vehicles'.
graph:
  game: smash
  name: Generated Smash
  tiles:
    1A: {entry: south, exit: east}
    2A: {entry: south, exit: east}
    3A: {entry: south, exit: east}
    4A: {entry: south, exit: east}
    1B: {entry: south, exit: north}
    2B: {entry: south, exit: north}
  circuits:
    - name: Sprint
      tiles: [1A, 2A, 3A, 4A]
      start: 1A-pit
      ramp: true
    - name: Marathon
      tiles: [1B, 1A, 3A, 2B, 4A, 2A]
      start: 1B-pit
      ramp: true
  rules: {laps: 3}

# The spaces. 'pos' is [x, y], x east and y north, from 0 to 100 within the tile. 'cost' is the points to enter it.
# 'marks' are any of pit, accelerator, no_turbo and turret. 'shortcut: true' puts a space off the main line.
nodes:
  - {id: 1A-1, tile: 1A, pos: [48, 10], cost: 1}
  - {id: 1A-2, tile: 1A, pos: [35, 27], cost: 3}
  - {id: 1A-3, tile: 1A, pos: [24, 45], cost: 1}
  - {id: 1A-4, tile: 1A, pos: [20, 66], cost: 2}
  - {id: 1A-5, tile: 1A, pos: [34, 80], cost: 2, marks: [accelerator]}
  - {id: 1A-6, tile: 1A, pos: [54, 76], cost: 4}
  - {id: 1A-7, tile: 1A, pos: [73, 65], cost: 1}
  - {id: 1A-pit, tile: 1A, pos: [90, 52], cost: 1, marks: [pit]}
  - {id: 1A-2a, tile: 1A, pos: [57, 43], cost: 5, marks: [turret], shortcut: true}
  - {id: 2A-1, tile: 2A, pos: [46, 12], cost: 2}
  - {id: 2A-pit, tile: 2A, pos: [29, 31], cost: 1, marks: [pit]}
  - {id: 2A-3, tile: 2A, pos: [20, 54], cost: 3}
  - {id: 2A-4, tile: 2A, pos: [40, 65], cost: 1}
  - {id: 2A-5, tile: 2A, pos: [64, 57], cost: 1}
  - {id: 2A-6, tile: 2A, pos: [87, 49], cost: 1}
  - {id: 3A-1, tile: 3A, pos: [47, 10], cost: 4}
  - {id: 3A-2, tile: 3A, pos: [32, 27], cost: 2, marks: [accelerator]}
  - {id: 3A-3, tile: 3A, pos: [19, 45], cost: 5}
  - {id: 3A-4, tile: 3A, pos: [14, 66], cost: 2}
  - {id: 3A-5, tile: 3A, pos: [30, 79], cost: 2, marks: [accelerator]}
  - {id: 3A-6, tile: 3A, pos: [51, 75], cost: 4}
  - {id: 3A-7, tile: 3A, pos: [71, 64], cost: 1}
  - {id: 3A-pit, tile: 3A, pos: [89, 52], cost: 1, marks: [pit]}
  - {id: 3A-2a, tile: 3A, pos: [54, 42], cost: 5, marks: [turret], shortcut: true}
  - {id: 4A-1, tile: 4A, pos: [50, 9], cost: 1}
  - {id: 4A-pit, tile: 4A, pos: [50, 27], cost: 1, marks: [pit]}
  - {id: 4A-3, tile: 4A, pos: [56, 44], cost: 2}
  - {id: 4A-4, tile: 4A, pos: [73, 50], cost: 1}
  - {id: 4A-5, tile: 4A, pos: [91, 50], cost: 1}
  - {id: 4A-3a, tile: 4A, pos: [43, 61], cost: 4, shortcut: true}
  - {id: 4A-3b, tile: 4A, pos: [31, 77], cost: 4, shortcut: true}
  - {id: 1B-1, tile: 1B, pos: [51, 9], cost: 2}
  - {id: 1B-2, tile: 1B, pos: [59, 25], cost: 1}
  - {id: 1B-pit, tile: 1B, pos: [66, 41], cost: 1, marks: [pit]}
  - {id: 1B-4, tile: 1B, pos: [66, 59], cost: 1}
  - {id: 1B-5, tile: 1B, pos: [59, 75], cost: 3}
  - {id: 1B-6, tile: 1B, pos: [51, 91], cost: 2}
  - {id: 2B-1, tile: 2B, pos: [47, 9], cost: 3}
  - {id: 2B-2, tile: 2B, pos: [36, 26], cost: 2, marks: [accelerator]}
  - {id: 2B-3, tile: 2B, pos: [43, 43], cost: 5}
  - {id: 2B-4, tile: 2B, pos: [57, 57], cost: 1}
  - {id: 2B-pit, tile: 2B, pos: [64, 74], cost: 1, marks: [pit]}
  - {id: 2B-6, tile: 2B, pos: [53, 91], cost: 3, marks: [no_turbo]}

# One-way steps within each tile; a circuit joins the tiles. A shortcut whose last space leads nowhere is a dead end.
edges:
  - {source: 1A-1, target: 1A-2}
  - {source: 1A-2, target: 1A-3}
  - {source: 1A-3, target: 1A-4}
  - {source: 1A-4, target: 1A-5}
  - {source: 1A-5, target: 1A-6}
  - {source: 1A-6, target: 1A-7}
  - {source: 1A-7, target: 1A-pit}
  - {source: 1A-2, target: 1A-2a}
  - {source: 1A-2a, target: 1A-7}
  - {source: 2A-1, target: 2A-pit}
  - {source: 2A-pit, target: 2A-3}
  - {source: 2A-3, target: 2A-4}
  - {source: 2A-4, target: 2A-5}
  - {source: 2A-5, target: 2A-6}
  - {source: 3A-1, target: 3A-2}
  - {source: 3A-2, target: 3A-3}
  - {source: 3A-3, target: 3A-4}
  - {source: 3A-4, target: 3A-5}
  - {source: 3A-5, target: 3A-6}
  - {source: 3A-6, target: 3A-7}
  - {source: 3A-7, target: 3A-pit}
  - {source: 3A-2, target: 3A-2a}
  - {source: 3A-2a, target: 3A-7}
  - {source: 4A-1, target: 4A-pit}
  - {source: 4A-pit, target: 4A-3}
  - {source: 4A-3, target: 4A-4}
  - {source: 4A-4, target: 4A-5}
  - {source: 4A-3, target: 4A-3a}
  - {source: 4A-3a, target: 4A-3b}
  - {source: 1B-1, target: 1B-2}
  - {source: 1B-2, target: 1B-pit}
  - {source: 1B-pit, target: 1B-4}
  - {source: 1B-4, target: 1B-5}
  - {source: 1B-5, target: 1B-6}
  - {source: 2B-1, target: 2B-2}
  - {source: 2B-2, target: 2B-3}
  - {source: 2B-3, target: 2B-4}
  - {source: 2B-4, target: 2B-pit}
  - {source: 2B-pit, target: 2B-6}
