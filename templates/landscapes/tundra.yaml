colours:
  rally_board:
    ink: "#1f2a38"
    parchment: "#f6f8f8"
    frame: "#1d3247"
    gold: "#9cc7d6"
    haze: "#d3dde0"
    grid: "#a9b8bd"
    region_name: "#3f5566"
    ground: {low: "#dcd9bd", middle: "#dfe3dc", high: "#eef4f8", shade: "#6f8796"}
    # The snowdrifts.
    erg: {sand: "#e9f2fb", light: "#ffffff", shade: "#a9c3e2", crest: "#6488b5"}
    stone: {light: "#fbfdff", middle: "#cfdcea", shade: "#9fb5d0", deep: "#566f90", top: "#ffffff", cliff: "#c3dcec"}
    oasis: {fringe: "#d9d3b0", grass: "#c9c396", shallows: "#8fc0d8", water: "#4f8fb8", shore: "#2f5f85"}
    road: {verge: "#ffffff", track: "#8a6a55", rut: "#d6c3ae", off_piste: "#3f5068", junction: "#5f7f9c", deck: "#dfe6ea"}
    sky: {high: "#0d1836", middle: "#145a62", low: "#8fe6b4", sun: "#f4fbff", far: "#cfe0ee", near: "#1d3247"}
    paint:
      shadow: "#b3c2c8"
      wall: "#ebe2d0"
      wall_shade: "#b7ab98"
      clay: "#c3c7cb"
      clay_shade: "#858c96"
      scrub: "#b9743f"
      leaf: "#93552f"
      leaf_dark: "#7a5a45"
      grass: "#c9c396"
      blade: "#a39662"
      water: "#4f8fb8"
      shallows: "#c6e2f0"
      white_shade: "#c9d3dc"
      stone: "#a3aab2"
      stone_light: "#d9dee2"
      stone_shade: "#6a7380"
      rock_light: "#c9d0d8"
      rock_shade: "#6c7c94"
      fir: "#3f6f66"
      fir_dark: "#2b5054"
      thatch: "#ffffff"
      hill: "#fbfdff"
      hill_shade: "#b7cae0"
  rally_signs: {dune: "#ffffff", dune_shade: "#9dbbe0", dune_line: "#2c4d7c"}
  rally_map: {ground: "#f1f5f7", dune: "#d9a441"}

countries:
  hills:
    share: 4
    height: 1.5
    ground:
      - {colour: "#f3f8fc", inset: 0}
    cover:
      - {pictures: peak, apart: [14, 8], sizes: [1.5, 1.05], share: 0.85}
      - {pictures: hill, apart: [19, 8.5], sizes: [0.9, 0.6]}
  snowfield:
    share: 2.2
    height: 0.6
    ground:
      - {colour: "#e9f0f3", inset: -2}
      - {colour: "#f9fcfe", inset: 1}
    cover:
      - {pictures: [tracks, tracks, ripples], apart: [12, 8], share: 0.55, lies: faint}
      - {pictures: [spruce_2, boulders], apart: [19, 15], sizes: [0.7], share: 0.3}
    sights: [[sledge], [igloo, igloo], [bear], [sledge, lavvu]]
  woods:
    share: 3.5
    height: 0.1
    ground:
      - {colour: "#d3ddd8", inset: -2}
      - {colour: "#c0d0cd", inset: 1.5}
    cover:
      - {pictures: [spruce_1, spruce_1, spruce_2, spruce_3], apart: [6, 5.4], sizes: [1, 0.68], share: 0.82}
    sights: [[cabin], [], [reindeer], []]
  heath:
    share: 3.5
    height: -0.4
    ground:
      - {colour: "#dccfac", inset: -1.5}
      - {colour: "#d6bd94", inset: 3}
    cover:
      - {pictures: [dwarf_birch, russet_birch, bare_birch, spruce_2, boulders, boulders], apart: [9, 7.5], sizes: [0.95], share: 0.4}
      - {pictures: [heather, heather, shrub, snow_patch], apart: [6, 4.6], share: 0.6, lies: faint}
    sights: [[herd], [lavvu, reindeer], [herd], [settlement]]
  ice:
    share: 1
    height: -0.5
    basin: true
    bare: true
    lettering: "#2f5f85"
    ground:
      - {colour: "#ffffff", inset: -2}
      - colour: "#cfe6f2"
        edge: "#6f9fc0"
        cells: {size: 8, line: "#ffffff", width: 0.3, fills: ["#cfe6f2", "#c2dfee", "#dbedf6"]}
    sights: [[], [seal], [igloo]]
  lake:
    share: 1.2
    height: -0.9
    basin: true
    bare: true
    lettering: "#ffffff"
    ground:
      - {colour: "#ffffff", inset: -2}
      - {colour: oasis.shallows, edge: oasis.shore}
      - {colour: oasis.water, inset: 2}
    cover:
      - {pictures: [floe_1, floe_1, floe_2, floe_2, iceberg], apart: [11, 7], sizes: [0.95, 0.6], inset: 4, share: 0.6}
  # The rest lie only where a feature or a hazard calls for them.
  drifts:
    ground:
      - {colour: "#c4d8ee", inset: -1.6}
      - {colour: erg.sand}
    cover:
      - {pictures: dune, apart: [15, 5.6], sizes: [0.75, 0.5], inset: 1.5, lies: flat}
  field:
    ground:
      - colour: "#e6e4d0"
        cells: {size: 11, parcels: true, line: "#a39662", width: 0.35, fills: ["#f6f9fa", "#e6e4d0", "#dcd3b0"]}
  town:
    ground:
      - {colour: "#eef1f1", edge: "#a9b8bd"}
    cover:
      - {pictures: [boathouse, boathouse, ochre_house, blue_house], apart: [10, 7.5], sizes: [0.9, 0.7], inset: 1}

cover:
  - {pictures: [grass, grass, snow_patch, snow_patch, pebbles, gravel], apart: [9.5, 7], share: 0.45, lies: faint}

river:
  bed: "#cfe6f2"
  bank: "#6f9fc0"
  stream: oasis.water
  width: 5
  cover:
    - {pictures: [shrub, pebbles, heather], apart: [6, 4.6], sizes: [0.9], share: 0.4}

dune: {sign: snowdrift, face: "#f0cf8e", country: drifts}

beside: {mountain: hills, fir: woods, cabin: woods, logs: woods, birch: heath, bush: heath, reindeer: heath, camp: heath,
  igloo: snowfield, sledge: snowfield, pond: snowfield, airstrip: snowfield}

landmarks: {palm: fir, tree: birch, oak: birch, oasis: pond, village: hamlet, fort: cabin, camel: reindeer,
  deer: reindeer, cow: reindeer, well: igloo, tower: beacon}

pictures: {skyline: tundra_skyline, mountain: summit, fir: snowy_fir, hamlet: settlement, camp: lavvu, pond: ice_hole}

places:
  patterns:
    hamlet: ["{name}vik", "{name}by"]
    mountain: ["{name}fjell", "{name}tind"]
    pond: ["{name}vatn"]
    cabin: ["{name}stua", "{name}hytta"]
    beacon: ["{name}nes"]
    reindeer: ["{name}vidda"]
    camp: ["{name}dal"]
  names: [
    Bjørn, Blå, Elg, Falk, Frost, Gaupe, Grå, Hare, Hvit, Is, Jerv, Kald, Kvit, Lang, Lom, Mose, Måne, Nord, Ravn, Rein,
    Rev, Rim, Rype, Sel, Snø, Sol, Stein, Storm, Svart, Troll, Ulv, Ørn,
  ]
  unnamed: [fir, birch, bush, rock, cairn, igloo, sledge, mast, wreck, barrel, reindeer, sign]

words:
  en:
    rally_signs.hazards.dune: Snowdrift
    rally_board.regions:
      hills: Stuoragáisá, Trollfjella, Kvittindan, Ravnfjellet, Biegga Várri, Jerntoppen
      snowfield: Kvitvidda, Storfonna, Muohta Duottar, Vindflya, Nordvidda, Frostsletta
      woods: Ulveskogen, Guossavuovdi, Mørkskogen, Elgmarka, Granlia, Ugleskogen
      heath: Reinmyra, Boazo Duottar, Multemyra, Lyngheia, Rypemoen, Ruskamarka
      ice: Speilisen, Jiekŋajávri, Blåisen, Frosenvatn, Glassvatnet, Vinterisen
      lake: Selfjorden, Čáhppesjávri, Isfjorden, Dypvatnet, Kaldbukta, Kvalsundet
    rally_signs.landmarks: {pond: Ice hole, camp: Tent}
    rally_rules.opening.setting: An Arctic rally for 2 to 8 drivers.
    rally_rules.turn.idea: >-
      Some dots are **hazards**: the snowdrifts [rally_dune], and the blue signs for a puncture [rally_wheel], a
      repair [rally_spanner] and refuelling [rally_fuel]. On your turn, go through these steps.
    rally_options.dune_turns:
      name: Turns missed in a snowdrift
      says:
        none: In a snowdrift you miss **no turn**.
        one: In a snowdrift you miss **1 turn**.
        other: In a snowdrift you miss **{count} turns**.
  de:
    rally_signs.hazards.dune: Schneewehe
    rally_signs.landmarks: {pond: Eisloch, camp: Zelt}
    rally_rules.opening.setting: Eine Polarrallye für 2 bis 8 Personen.
    rally_rules.turn.idea: >-
      Manche Felder sind **Hindernisse**: die Schneewehen [rally_dune] und die blauen Schilder für Reifenpanne
      [rally_wheel], Reparatur [rally_spanner] und Tanken [rally_fuel]. Dein Zug läuft so ab:
    rally_options.dune_turns:
      name: Aussetzen in der Schneewehe
      says:
        none: In einer Schneewehe setzt du **nicht** aus.
        one: In einer Schneewehe setzt du **1 Runde** aus.
        other: In einer Schneewehe setzt du **{count} Runden** aus.
  it:
    rally_signs.hazards.dune: Cumulo di neve
    rally_signs.landmarks: {pond: Buco nel ghiaccio, camp: Tenda}
    rally_rules.opening.setting: Un rally artico per 2–8 piloti.
    rally_rules.turn.idea: >-
      Alcune caselle sono **ostacoli**: i cumuli di neve [rally_dune] e i segnali blu di foratura [rally_wheel],
      riparazione [rally_spanner] e rifornimento [rally_fuel]. Il turno si svolge così.
    rally_options.dune_turns:
      name: Turni persi in un cumulo di neve
      says:
        none: Un cumulo di neve **non fa perdere turni**.
        one: Un cumulo di neve fa perdere **1 turno**.
        other: Un cumulo di neve fa perdere **{count} turni**.
