directed: true
multigraph: false
graph:
  game: smash
  name: Scrapyard
  tiles:
    1A: {entry: south, exit: east}
    2A: {entry: south, exit: east}
    3A: {entry: south, exit: east}
    4A: {entry: south, exit: east}
    1B: {entry: south, exit: east}
    2B: {entry: south, exit: east}
    3B: {entry: south, exit: north}
    4B: {entry: south, exit: north}
  circuits:
    - {name: Sprint, tiles: [1A, 2A, 3A, 4A], start: 1A-pit, ramp: true}
    - {name: Grand Prix, tiles: [1A, 2A, 3B, 3A, 4A, 4B], start: 3B-pit, ramp: true}
nodes:
  - {id: 1A-1, tile: 1A, pos: [49, 9], cost: 2}
  - {id: 1A-pit, tile: 1A, pos: [34, 26], cost: 1, marks: [pit]}
  - {id: 1A-3, tile: 1A, pos: [20, 48], cost: 2}
  - {id: 1A-4, tile: 1A, pos: [28, 74], cost: 3}
  - {id: 1A-5, tile: 1A, pos: [56, 80], cost: 2}
  - {id: 1A-6, tile: 1A, pos: [74, 60], cost: 1}
  - {id: 1A-7, tile: 1A, pos: [91, 50], cost: 1, marks: [accelerator]}
  - {id: 1A-cut1, tile: 1A, pos: [52, 48], cost: 5, shortcut: true}
  - {id: 2A-1, tile: 2A, pos: [50, 9], cost: 1}
  - {id: 2A-2, tile: 2A, pos: [38, 28], cost: 2}
  - {id: 2A-pit, tile: 2A, pos: [30, 52], cost: 1, marks: [pit]}
  - {id: 2A-4, tile: 2A, pos: [46, 71], cost: 3}
  - {id: 2A-5, tile: 2A, pos: [70, 63], cost: 1}
  - {id: 2A-6, tile: 2A, pos: [91, 50], cost: 2}
  - {id: 3A-pit, tile: 3A, pos: [50, 9], cost: 1, marks: [pit]}
  - {id: 3A-2, tile: 3A, pos: [34, 26], cost: 2}
  - {id: 3A-3, tile: 3A, pos: [20, 48], cost: 1}
  - {id: 3A-4, tile: 3A, pos: [28, 74], cost: 4}
  - {id: 3A-5, tile: 3A, pos: [56, 80], cost: 2}
  - {id: 3A-6, tile: 3A, pos: [74, 60], cost: 1}
  - {id: 3A-7, tile: 3A, pos: [91, 50], cost: 2}
  - {id: 3A-cut1, tile: 3A, pos: [52, 48], cost: 3, marks: [turret], shortcut: true}
  - {id: 4A-1, tile: 4A, pos: [50, 9], cost: 2}
  - {id: 4A-pit, tile: 4A, pos: [50, 28], cost: 1, marks: [pit]}
  - {id: 4A-3, tile: 4A, pos: [54, 44], cost: 1}
  - {id: 4A-4, tile: 4A, pos: [72, 50], cost: 3}
  - {id: 4A-5, tile: 4A, pos: [91, 50], cost: 2}
  - {id: 4A-cut1, tile: 4A, pos: [40, 62], cost: 4, shortcut: true}
  - {id: 4A-cut2, tile: 4A, pos: [28, 78], cost: 5, shortcut: true}
  - {id: 1B-1, tile: 1B, pos: [50, 9], cost: 1}
  - {id: 1B-2, tile: 1B, pos: [38, 28], cost: 2}
  - {id: 1B-pit, tile: 1B, pos: [30, 52], cost: 1, marks: [pit]}
  - {id: 1B-4, tile: 1B, pos: [46, 71], cost: 1, marks: [accelerator]}
  - {id: 1B-5, tile: 1B, pos: [70, 63], cost: 4}
  - {id: 1B-6, tile: 1B, pos: [91, 50], cost: 2}
  - {id: 2B-1, tile: 2B, pos: [50, 9], cost: 1}
  - {id: 2B-2, tile: 2B, pos: [38, 28], cost: 3}
  - {id: 2B-3, tile: 2B, pos: [30, 52], cost: 1, marks: [no_turbo]}
  - {id: 2B-4, tile: 2B, pos: [46, 71], cost: 2}
  - {id: 2B-pit, tile: 2B, pos: [70, 63], cost: 1, marks: [pit]}
  - {id: 2B-6, tile: 2B, pos: [91, 50], cost: 2}
  - {id: 3B-1, tile: 3B, pos: [50, 8], cost: 1}
  - {id: 3B-2, tile: 3B, pos: [44, 25], cost: 2}
  - {id: 3B-pit, tile: 3B, pos: [40, 42], cost: 1, marks: [pit]}
  - {id: 3B-4, tile: 3B, pos: [56, 58], cost: 1, marks: [accelerator]}
  - {id: 3B-5, tile: 3B, pos: [56, 75], cost: 5}
  - {id: 3B-6, tile: 3B, pos: [50, 92], cost: 1}
  - {id: 4B-1, tile: 4B, pos: [50, 8], cost: 2}
  - {id: 4B-2, tile: 4B, pos: [56, 25], cost: 1}
  - {id: 4B-3, tile: 4B, pos: [60, 42], cost: 3}
  - {id: 4B-pit, tile: 4B, pos: [44, 58], cost: 1, marks: [pit]}
  - {id: 4B-5, tile: 4B, pos: [44, 75], cost: 2}
  - {id: 4B-6, tile: 4B, pos: [50, 92], cost: 1}
edges:
  - {source: 1A-1, target: 1A-pit}
  - {source: 1A-pit, target: 1A-3}
  - {source: 1A-3, target: 1A-4}
  - {source: 1A-4, target: 1A-5}
  - {source: 1A-5, target: 1A-6}
  - {source: 1A-6, target: 1A-7}
  - {source: 1A-pit, target: 1A-cut1}
  - {source: 1A-cut1, target: 1A-6}
  - {source: 2A-1, target: 2A-2}
  - {source: 2A-2, target: 2A-pit}
  - {source: 2A-pit, target: 2A-4}
  - {source: 2A-4, target: 2A-5}
  - {source: 2A-5, target: 2A-6}
  - {source: 3A-pit, target: 3A-2}
  - {source: 3A-2, target: 3A-3}
  - {source: 3A-3, target: 3A-4}
  - {source: 3A-4, target: 3A-5}
  - {source: 3A-5, target: 3A-6}
  - {source: 3A-6, target: 3A-7}
  - {source: 3A-2, target: 3A-cut1}
  - {source: 3A-cut1, target: 3A-6}
  - {source: 4A-1, target: 4A-pit}
  - {source: 4A-pit, target: 4A-3}
  - {source: 4A-3, target: 4A-4}
  - {source: 4A-4, target: 4A-5}
  - {source: 4A-3, target: 4A-cut1}
  - {source: 4A-cut1, target: 4A-cut2}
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
  - {source: 3B-1, target: 3B-2}
  - {source: 3B-2, target: 3B-pit}
  - {source: 3B-pit, target: 3B-4}
  - {source: 3B-4, target: 3B-5}
  - {source: 3B-5, target: 3B-6}
  - {source: 4B-1, target: 4B-2}
  - {source: 4B-2, target: 4B-3}
  - {source: 4B-3, target: 4B-pit}
  - {source: 4B-pit, target: 4B-5}
  - {source: 4B-5, target: 4B-6}
