# Scrapyard: eight tiles for Smash! Race, a game by Fabrizio Gualdoni. The layouts and the costs are house.
# Any four corners make a ring, and so do corner, corner, straight, corner, corner, straight.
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
    # Four tiles, for three to eight players.
    - {name: Sprint, tiles: [1A, 2A, 3A, 4A], start: 1A-pit, ramp: true}
    - {name: Rookie Ring, tiles: [2A, 1B, 4A, 2B], start: 2A-pit, ramp: false}
    - {name: Crossfire, tiles: [3A, 2B, 1A, 1B], start: 3A-pit}
    # Six tiles, for two to six players.
    - {name: Grand Prix, tiles: [3B, 3A, 4A, 4B, 1A, 2A], start: 3B-pit, ramp: true}
    - {name: Long Haul, tiles: [4B, 1B, 3A, 3B, 2B, 4A], start: 4B-pit, ramp: false}
  variants:
    # What 'forge tune' proposes for four players. The seats are fair as they are, so only the armour changes.
    fair:
      vehicles:
        - {id: inflame, armour: 2, start_boosts: 1, origin: house}
        - {id: tandem, armour: 3, start_card: free_drift, origin: house}
        - {id: sturdy, armour: 4, ignores: target, origin: original}
        - {id: shielded, armour: 3, card: energy_shield, amount: 0, origin: house}
        - {id: muddy, armour: 4, card: tar_gun, amount: 3, origin: house}
        - {id: spitter, armour: 4, card: waste_sprayer, amount: 2, origin: house}
        - {id: thirsty, armour: 3, card: turbo_petrol, amount: 2, origin: original}
        - {id: steamer, armour: 3, card: propane, amount: 3, origin: original}
  # What a kit in another language prints for the names and notes above.
  translations:
    de:
      Rookie Ring: Anfängerring
      Crossfire: Kreuzfeuer
      Grand Prix: Großer Preis
      Long Haul: Langstrecke
      fair: Ausgeglichen
    it:
      Rookie Ring: Anello dei novellini
      Crossfire: Fuoco incrociato
      Grand Prix: Gran Premio
      Long Haul: Maratona
      fair: Equilibrata

nodes:
  # 1A. The horseshoe. Its shortcut is a single heap that takes a good roll to climb.
  - {id: 1A-pit, tile: 1A, pos: [50, 8], cost: 1, marks: [pit]}
  - {id: 1A-2, tile: 1A, pos: [36, 28], cost: 2}
  - {id: 1A-3, tile: 1A, pos: [20, 49], cost: 1}
  - {id: 1A-4, tile: 1A, pos: [21, 74], cost: 3}
  - {id: 1A-5, tile: 1A, pos: [44, 85], cost: 2}
  - {id: 1A-6, tile: 1A, pos: [68, 74], cost: 2}
  - {id: 1A-7, tile: 1A, pos: [83, 53], cost: 1}
  - {id: 1A-cut, tile: 1A, pos: [59, 37], cost: 5, shortcut: true}
  # 2A. The sweeper. From its accelerator, a free drift carries a car over the heavy ground.
  - {id: 2A-1, tile: 2A, pos: [50, 9], cost: 2}
  - {id: 2A-pit, tile: 2A, pos: [38, 29], cost: 1, marks: [pit]}
  - {id: 2A-3, tile: 2A, pos: [33, 53], cost: 1, marks: [accelerator]}
  - {id: 2A-4, tile: 2A, pos: [49, 70], cost: 4}
  - {id: 2A-5, tile: 2A, pos: [72, 60], cost: 2}
  - {id: 2A-6, tile: 2A, pos: [92, 50], cost: 1}
  # 3A. The detour. Straight on is cheap, but a car that stops under the turret loses a boost.
  - {id: 3A-1, tile: 3A, pos: [50, 8], cost: 1}
  - {id: 3A-2, tile: 3A, pos: [42, 27], cost: 2}
  - {id: 3A-3, tile: 3A, pos: [20, 41], cost: 2}
  - {id: 3A-4, tile: 3A, pos: [15, 65], cost: 4}
  - {id: 3A-5, tile: 3A, pos: [32, 84], cost: 2}
  - {id: 3A-6, tile: 3A, pos: [56, 81], cost: 1}
  - {id: 3A-pit, tile: 3A, pos: [76, 63], cost: 1, marks: [pit]}
  - {id: 3A-8, tile: 3A, pos: [92, 51], cost: 1}
  - {id: 3A-cut, tile: 3A, pos: [50, 53], cost: 3, marks: [turret], shortcut: true}
  # 4A. The jump. The dead end runs straight on to the ramp, or is closed with the no-entry token.
  - {id: 4A-1, tile: 4A, pos: [50, 8], cost: 2}
  - {id: 4A-pit, tile: 4A, pos: [50, 26], cost: 1, marks: [pit]}
  - {id: 4A-3, tile: 4A, pos: [55, 45], cost: 1}
  - {id: 4A-4, tile: 4A, pos: [74, 50], cost: 3}
  - {id: 4A-5, tile: 4A, pos: [92, 50], cost: 2}
  - {id: 4A-cut, tile: 4A, pos: [36, 63], cost: 3, shortcut: true}
  - {id: 4A-ramp, tile: 4A, pos: [22, 79], cost: 5, shortcut: true}
  # 1B. The dog-leg. Its pit stop lies behind a heap of scrap.
  - {id: 1B-1, tile: 1B, pos: [50, 9], cost: 1}
  - {id: 1B-2, tile: 1B, pos: [30, 25], cost: 2}
  - {id: 1B-3, tile: 1B, pos: [17, 47], cost: 3}
  - {id: 1B-pit, tile: 1B, pos: [38, 63], cost: 1, marks: [pit]}
  - {id: 1B-5, tile: 1B, pos: [63, 44], cost: 2}
  - {id: 1B-6, tile: 1B, pos: [89, 49], cost: 2}
  # 2B. The waste dump. Boosts give nothing at the far end of its loop.
  - {id: 2B-1, tile: 2B, pos: [51, 9], cost: 1}
  - {id: 2B-2, tile: 2B, pos: [59, 30], cost: 2}
  - {id: 2B-pit, tile: 2B, pos: [40, 51], cost: 1, marks: [pit]}
  - {id: 2B-4, tile: 2B, pos: [42, 78], cost: 2, marks: [no_turbo]}
  - {id: 2B-5, tile: 2B, pos: [68, 77], cost: 3, marks: [no_turbo]}
  - {id: 2B-6, tile: 2B, pos: [86, 52], cost: 1}
  # 3B. The drag strip: cheap and fast, with a wall at its end.
  - {id: 3B-1, tile: 3B, pos: [50, 8], cost: 1}
  - {id: 3B-pit, tile: 3B, pos: [48, 25], cost: 1, marks: [pit]}
  - {id: 3B-3, tile: 3B, pos: [45, 42], cost: 2}
  - {id: 3B-4, tile: 3B, pos: [45, 58], cost: 1, marks: [accelerator]}
  - {id: 3B-5, tile: 3B, pos: [48, 75], cost: 5}
  - {id: 3B-6, tile: 3B, pos: [50, 92], cost: 1}
  # 4B. The chicane.
  - {id: 4B-1, tile: 4B, pos: [50, 8], cost: 2}
  - {id: 4B-2, tile: 4B, pos: [67, 26], cost: 2}
  - {id: 4B-3, tile: 4B, pos: [62, 45], cost: 3}
  - {id: 4B-pit, tile: 4B, pos: [38, 55], cost: 1, marks: [pit]}
  - {id: 4B-5, tile: 4B, pos: [33, 74], cost: 2}
  - {id: 4B-6, tile: 4B, pos: [50, 92], cost: 1}

edges:
  # 1A
  - {source: 1A-pit, target: 1A-2}
  - {source: 1A-2, target: 1A-3}
  - {source: 1A-3, target: 1A-4}
  - {source: 1A-4, target: 1A-5}
  - {source: 1A-5, target: 1A-6}
  - {source: 1A-6, target: 1A-7}
  - {source: 1A-2, target: 1A-cut}
  - {source: 1A-cut, target: 1A-7}
  # 2A
  - {source: 2A-1, target: 2A-pit}
  - {source: 2A-pit, target: 2A-3}
  - {source: 2A-3, target: 2A-4}
  - {source: 2A-4, target: 2A-5}
  - {source: 2A-5, target: 2A-6}
  # 3A
  - {source: 3A-1, target: 3A-2}
  - {source: 3A-2, target: 3A-3}
  - {source: 3A-3, target: 3A-4}
  - {source: 3A-4, target: 3A-5}
  - {source: 3A-5, target: 3A-6}
  - {source: 3A-6, target: 3A-pit}
  - {source: 3A-pit, target: 3A-8}
  - {source: 3A-2, target: 3A-cut}
  - {source: 3A-cut, target: 3A-6}
  # 4A
  - {source: 4A-1, target: 4A-pit}
  - {source: 4A-pit, target: 4A-3}
  - {source: 4A-3, target: 4A-4}
  - {source: 4A-4, target: 4A-5}
  - {source: 4A-3, target: 4A-cut}
  - {source: 4A-cut, target: 4A-ramp}
  # 1B
  - {source: 1B-1, target: 1B-2}
  - {source: 1B-2, target: 1B-3}
  - {source: 1B-3, target: 1B-pit}
  - {source: 1B-pit, target: 1B-5}
  - {source: 1B-5, target: 1B-6}
  # 2B
  - {source: 2B-1, target: 2B-2}
  - {source: 2B-2, target: 2B-pit}
  - {source: 2B-pit, target: 2B-4}
  - {source: 2B-4, target: 2B-5}
  - {source: 2B-5, target: 2B-6}
  # 3B
  - {source: 3B-1, target: 3B-pit}
  - {source: 3B-pit, target: 3B-3}
  - {source: 3B-3, target: 3B-4}
  - {source: 3B-4, target: 3B-5}
  - {source: 3B-5, target: 3B-6}
  # 4B
  - {source: 4B-1, target: 4B-2}
  - {source: 4B-2, target: 4B-3}
  - {source: 4B-3, target: 4B-pit}
  - {source: 4B-pit, target: 4B-5}
  - {source: 4B-5, target: 4B-6}
