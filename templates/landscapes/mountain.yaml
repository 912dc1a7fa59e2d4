colours:
  rally_board:
    ink: "#262b33"
    parchment: "#f9f6ec"
    frame: "#2d3b4d"
    gold: "#d6b566"
    haze: "#c3cbb4"
    grid: "#a5ad92"
    region_name: "#434d52"
    ground: {low: "#dbe9b4", middle: "#d9dfb8", high: "#cfcdc4", shade: "#6f7862"}
    # The scree.
    erg: {sand: "#b8b2a8", light: "#e6e2da", shade: "#8f8a83", crest: "#625f5c"}
    stone: {light: "#d9d6d2", middle: "#b2b2b8", shade: "#8a90a0", deep: "#535a6c", top: "#c3d394", cliff: "#cbc3b6"}
    oasis: {fringe: "#cfdfa4", grass: "#bcd48c", shallows: "#a9e2de", water: "#4fb7c4", shore: "#25707f"}
    road: {verge: "#f8f7ea", track: "#a96a3e", rut: "#e2bb8c", off_piste: "#55483c"}
    sky: {high: "#1c2a52", middle: "#5a5a9a", low: "#f6b1a0", sun: "#fff0d2", far: "#565382", near: "#1c2238"}
    paint:
      shadow: "#adb794"
      wall: "#ece6d8"
      wall_shade: "#b5ae9e"
      clay: "#cbc8c0"
      clay_shade: "#8f8d88"
      scrub: "#86a860"
      grass: "#bcd48c"
      water: "#4fb7c4"
      shallows: "#c8eeec"
      stone: "#aeadab"
      stone_light: "#e2e0dc"
      stone_shade: "#74777f"
      rock_light: "#d4d1cd"
      rock_shade: "#7b8192"
      roof: "#8f4a36"
      flower: "#5f7fd0"
      hill: "#c2d38e"
      hill_shade: "#97b070"
  rally_signs: {dune: "#c9c6c0", dune_shade: "#77787e", dune_line: "#33363d"}
  rally_map: {ground: "#f3f4ee", dune: "#7d7f87"}

countries:
  alps:
    share: 8
    height: 1.8
    ground:
      - {colour: "#cfcfc6", inset: 1}
    cover:
      - {pictures: alp, apart: [13.5, 8.4], sizes: [1.9, 1.35, 0.95]}
      - {pictures: peak, apart: [13, 7], sizes: [0.7, 0.48]}
  hills:
    share: 2.5
    height: 0.9
    cover:
      - {pictures: peak, apart: [14, 8], sizes: [1.1, 0.75], share: 0.8}
      - {pictures: [fir_2, larch, boulders, boulders], apart: [8, 6.5], sizes: [0.75], share: 0.55}
    sights: [[ibex], [], [castle], [cabin], []]
  woods:
    share: 4
    height: 0.2
    ground:
      - {colour: "#b9cd98", inset: -2}
      - {colour: "#9fbc86", inset: 1.5}
    cover:
      - {pictures: [fir_1, fir_1, fir_2, fir_2, fir_3, fir_3, larch], apart: [5.8, 5.2], sizes: [0.95, 0.66], share: 0.9}
    sights: [[cabin], [], [deer], [], []]
  pasture:
    share: 3
    height: -0.3
    ground:
      - {colour: "#d3e5a2", inset: 1}
    cover:
      - {pictures: [fir_1, fir_2, larch, boulders, haystack], apart: [13, 10], sizes: [0.8], share: 0.35}
    sights: [[chalet, cow, cow], [alpine_hamlet], [cow, cabin], [chalet, haystack]]
  glacier:
    share: 0.7
    height: 1.2
    basin: true
    bare: true
    lettering: "#3f6a8c"
    ground:
      - {colour: "#c5c6c4", inset: -2.5}
      - {colour: "#dcecf6", edge: "#7fa6c4"}
      - {colour: "#f8fcff", inset: 2.2}
    cover:
      - {pictures: crevasses, apart: [9, 4.6], inset: 4, share: 0.85, lies: flat}
  lake:
    share: 1.3
    height: -0.8
    basin: true
    bare: true
    lettering: "#124f5e"
    ground:
      - {colour: "#ebebd8", inset: -1.8}
      - {colour: oasis.shallows, edge: oasis.shore}
      - {colour: oasis.water, inset: 2.2}
    cover:
      - {pictures: waves, apart: [10, 5], inset: 5, share: 0.6, lies: flat}
    sights: [[boat], [], []]
  # The rest lie only where a feature or a hazard calls for them.
  scree:
    ground:
      - {colour: erg.sand, inset: -2.2, pale: 0.55}
      - {colour: erg.sand}
    cover:
      - {pictures: [scree_1, scree_2], apart: [6.4, 4], sizes: [0.95, 0.75], inset: 0.5, lies: flat}
  field:
    ground:
      - colour: "#dfe3a6"
        cells: {size: 11, parcels: true, line: "#93ab68", width: 0.45, fills: ["#eae0a2", "#d3e09a", "#c6d98e"]}
  town:
    ground:
      - {colour: "#ebe7d8", edge: "#b5ae9e"}
    cover:
      - {pictures: [chalet, chalet, chalet, church, fir_1], apart: [14, 11], sizes: [0.62, 0.5], inset: 1}

cover:
  - {pictures: [grass, grass, grass, flowers, pebbles, pebbles, gravel], apart: [8.5, 6.5], share: 0.5, lies: faint}

river:
  bed: oasis.shallows
  bank: oasis.shore
  stream: "#ffffff"
  width: 3.8
  cover:
    - {pictures: [pebbles, boulders, pebbles], apart: [7, 5], sizes: [0.7], share: 0.45}

dune: {sign: scree, face: "#ecc98c", country: scree}

beside: {mountain: alps, lift: alps, rock: hills, ibex: hills, cairn: hills, waterfall: hills, castle: hills, fir: woods,
  logs: woods, deer: woods, chalet: pasture, cow: pasture, hamlet: pasture, church: pasture, pond: pasture,
  airstrip: pasture}

landmarks: {palm: fir, tree: oak, oasis: pond, village: hamlet, fort: castle, camel: ibex, bones: cow}

pictures: {skyline: mountain_skyline, mountain: summit, hamlet: alpine_hamlet}

places:
  patterns:
    mountain: ["Piz {name}", "Col {name}"]
    chalet: ["Chamanna {name}", "Refuge {name}"]
    cow: ["Alp {name}"]
    pond: ["Lai {name}"]
    hamlet: ["Borgo {name}"]
    castle: ["Castel {name}"]
    waterfall: ["Val {name}"]
    lift: ["Cima {name}"]
  names: [
    Alva, Arpiglia, Bella, Bruna, Calma, Corva, Cristal, Dora, Fosca, Furca, Glisch, Grisch, Larisch, Lunga, Marmo, Mora,
    Muotta, Naira, Nivel, Orsa, Palü, Plana, Rosetta, Rossa, Sassa, Selva, Serena, Stella, Tuors, Vadret, Ventosa, Verda,
  ]
  unnamed: [fir, rock, cairn, ibex, cow, cabin, ruin, mast, waterfall, lift, church, sign]

words:
  en:
    rally_signs.hazards.dune: Scree
    rally_board.regions:
      alps: Dents Blanches, Piz d’Argient, Les Aiguilles, Corn Nair, Trais Sours, Gran Cresta
      hills: Sass Grisch, Muot Sec, Rochers Gris, Sass Alv, Sassi Rossi, Munt Pitschen
      woods: Guaud Nair, Bois des Ours, Selva Scura, Guaud Vegl, Bois Perdu, Gran Bosco
      pasture: Alp Sulagl, Pré Fleuri, Plan Verd, Alpe Bella, Pra Lung, Les Chalets
      glacier: Vadret Grond, Glacier Bleu, Vadret Alv, Mer de Neige, Vedretta Alta, Glatscher Vegl
      lake: Lai Blau, Lac Vert, Lago Gelato, Lej Nair, Lac Miroir, Lai da Stailas
    rally_rules.opening.setting: A mountain rally for 2 to 8 drivers.
    rally_rules.turn.idea: >-
      Some dots are **hazards**: the scree [rally_dune], and the blue signs for a puncture [rally_wheel], a repair
      [rally_spanner] and refuelling [rally_fuel]. On your turn, go through these steps.
    rally_options.dune_turns:
      name: Turns missed on scree
      says:
        none: On scree you miss **no turn**.
        one: On scree you miss **1 turn**.
        other: On scree you miss **{count} turns**.
  de:
    rally_signs.hazards.dune: Geröllfeld
    rally_rules.opening.setting: Eine Bergrallye für 2 bis 8 Personen.
    rally_rules.turn.idea: >-
      Manche Felder sind **Hindernisse**: die Geröllfelder [rally_dune] und die blauen Schilder für Reifenpanne
      [rally_wheel], Reparatur [rally_spanner] und Tanken [rally_fuel]. Dein Zug läuft so ab:
    rally_options.dune_turns:
      name: Aussetzen im Geröllfeld
      says:
        none: Auf einem Geröllfeld setzt du **nicht** aus.
        one: Auf einem Geröllfeld setzt du **1 Runde** aus.
        other: Auf einem Geröllfeld setzt du **{count} Runden** aus.
  it:
    rally_signs.hazards.dune: Pietraia
    rally_rules.opening.setting: Un rally di montagna per 2–8 piloti.
    rally_rules.turn.idea: >-
      Alcune caselle sono **ostacoli**: le pietraie [rally_dune] e i segnali blu di foratura [rally_wheel],
      riparazione [rally_spanner] e rifornimento [rally_fuel]. Il turno si svolge così.
    rally_options.dune_turns:
      name: Turni persi su una pietraia
      says:
        none: Una pietraia **non fa perdere turni**.
        one: Una pietraia fa perdere **1 turno**.
        other: Una pietraia fa perdere **{count} turni**.
