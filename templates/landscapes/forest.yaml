colours:
  rally_board:
    ink: "#27301f"
    parchment: "#faf6e4"
    frame: "#24402c"
    gold: "#d9b455"
    haze: "#b9cd8c"
    grid: "#9db374"
    region_name: "#3f5a2c"
    ground: {low: "#eaf1c6", middle: "#d6e3a6", high: "#b5cb85", shade: "#62823f"}
    # The mud.
    erg: {sand: "#b99a6b", light: "#e6d3ae", shade: "#8a6a42", crest: "#6b4a2c"}
    stone: {light: "#ddd9c8", middle: "#bab7a6", shade: "#92948a", deep: "#5f645c", top: "#b3cd78", cliff: "#cfc6ac"}
    oasis: {fringe: "#c9dd9c", grass: "#b4d086", shallows: "#aadbe2", water: "#6fb8d2", shore: "#2f6f8c"}
    road: {verge: "#f6f5dc", track: "#a8683a", rut: "#dfb583", off_piste: "#5a452b"}
    sky: {high: "#16303f", middle: "#2f6a6a", low: "#f0c36a", sun: "#fff2c2", far: "#2c5a45", near: "#14281d"}
    paint:
      shadow: "#9db978"
      wall: "#efe6cf"
      wall_shade: "#bdb398"
      clay: "#cfcab8"
      clay_shade: "#96917f"
      scrub: "#7fae55"
      grass: "#b4d086"
      water: "#6fb8d2"
      shallows: "#c6e8ee"
      stone: "#b3b1a3"
      stone_light: "#dedccf"
      stone_shade: "#7f8177"
      rock_light: "#d3d0bf"
      rock_shade: "#83867c"
  rally_signs: {dune: "#a07a4c", dune_shade: "#5f4226", dune_line: "#3d2914"}
  rally_map: {ground: "#f3f6e6", dune: "#8f6a3e"}

countries:
  hills:
    share: 2.5
    height: 1.3
    cover:
      - {pictures: hill, apart: [19, 8.5], sizes: [1.45, 1.05, 0.7]}
      - {pictures: [fir_1, fir_2], apart: [7, 6], sizes: [0.7], share: 0.35}
    sights: [[castle], [], [tower], [ruin], []]
  firs:
    share: 5
    height: 0.6
    ground:
      - {colour: "#a9c484", inset: -2}
      - {colour: "#8fb374", inset: 1.5}
    cover:
      - {pictures: [fir_1, fir_1, fir_2, fir_2, fir_3], apart: [5.6, 5], sizes: [1.05, 0.7], share: 0.95}
    sights: [[cabin, logs], [], [deer], [], []]
  woods:
    share: 4
    height: 0.2
    ground:
      - {colour: "#bdd58d", inset: -2}
      - {colour: "#a8c87c", inset: 1.5}
    cover:
      - pictures: [beech_1, beech_1, beech_1, beech_2, beech_2, beech_3, beech_3, beech_3, maple, fir_2]
        apart: [6.2, 5.2]
        sizes: [1.05, 0.72]
        share: 0.95
    sights: [[], [deer], [], [camp], []]
  meadow:
    share: 2
    height: -0.1
    cover:
      - {pictures: [beech_1, beech_2, poplar, maple], apart: [15, 12], sizes: [0.85], share: 0.35}
      - {pictures: [sheep, sheep, haystack], apart: [10, 8], share: 0.18}
    sights: [[hamlet], [barn, cow, cow], [mill], [church, cottage]]
  field:
    share: 1.8
    height: -0.3
    ground:
      - colour: "#e6e3a4"
        inset: 1
        cells:
          size: 15
          parcels: true
          line: "#86a95c"
          width: 0.5
          fills: ["#f0e2a0", "#e8d48a", "#d3e09a", "#c3d88a", "#dcc799"]
    cover:
      - {pictures: [haystack, poplar, beech_2], apart: [17, 13], sizes: [0.8], share: 0.3}
    sights: [[barn, cottage], [mill], [cottage]]
  lake:
    share: 1.8
    height: -0.8
    basin: true
    bare: true
    lettering: "#17506b"
    ground:
      - {colour: "#eef0cb", inset: -1.8}
      - {colour: oasis.shallows, edge: oasis.shore}
      - {colour: oasis.water, inset: 2.6}
    cover:
      - {pictures: waves, apart: [10, 5], inset: 5, share: 0.7, lies: flat}
    sights: [[boat], []]
  # The rest lie only where a feature or a hazard calls for them.
  mud:
    ground:
      - {colour: erg.sand, inset: -2.2, pale: 0.55}
      - {colour: erg.sand}
    cover:
      - {pictures: [puddle, puddle, ruts], apart: [8.6, 4.4], sizes: [0.9, 0.6], inset: 1.8, lies: flat}
      - {pictures: reeds, apart: [5, 4], sizes: [0.95], share: 0.4, inset: -1.5}
  town:
    ground:
      - {colour: "#ece5cd", edge: "#bdb398"}
    cover:
      - {pictures: [cottage, cottage, townhouse, townhouse, beech_2], apart: [9, 7], sizes: [0.9, 0.7], inset: 1}

cover:
  - {pictures: [grass, grass, grass, grass, flowers, flowers, shrub, toadstools], apart: [8, 6.5], share: 0.55, lies: faint}

river:
  bed: oasis.shallows
  bank: oasis.shore
  stream: oasis.water
  width: 4.6
  cover:
    - {pictures: [reeds, reeds, shrub], apart: [5, 4], sizes: [0.9], share: 0.45}

dune: {sign: mud, country: mud}

beside: {mountain: hills, rock: hills, castle: hills, fir: firs, cabin: firs, logs: firs, oak: woods, deer: woods,
  mill: field, hamlet: meadow, church: meadow, cow: meadow, pond: meadow, airstrip: meadow}

landmarks: {palm: fir, tree: oak, oasis: pond, village: hamlet, fort: castle, camel: deer, bones: logs}

pictures: {skyline: forest_skyline}

places:
  patterns:
    hamlet: ["{name}dorf", "{name}hausen"]
    church: ["{name}kirch"]
    castle: ["{name}burg", "{name}stein"]
    mill: ["{name}mühle"]
    pond: ["{name}weiher"]
    cabin: ["{name}hütte"]
    well: ["{name}brunn"]
    oak: ["{name}hain"]
    mountain: ["{name}kopf"]
  names: [
    Amsel, Auer, Bären, Biber, Birken, Buchen, Dachs, Eber, Eichen, Erlen, Eschen, Eulen, Falken, Farn, Fichten, Finken,
    Fuchs, Hasel, Hirsch, Holder, Köhler, Linden, Luchs, Marder, Moos, Nebel, Otter, Raben, Reh, Tannen, Ulmen, Wolfs,
  ]
  unnamed: [fir, oak, bush, rock, logs, well, ruin, mast, tower, deer, cabin, sign]

words:
  en:
    rally_signs.hazards.dune: Mud
    rally_board.regions:
      hills: Falkenhöhe, Hoher Kamm, Rabenberge, Windeck, Hünenrücken, Sieben Kuppen
      firs: Finstertann, Hochwald, Schwarzholz, Köhlerforst, Wolfstann, Bannwald
      woods: Buchenhain, Eichengrund, Hirschpark, Grünholz, Eulenwald, Lindenhag
      meadow: Lange Aue, Sonnenweide, Schäferheide, Kleegrund, Lerchenanger, Breite Au
      field: Goldene Flur, Mühlenfeld, Haferland, Kornkammer, Rübenacker, Flachsfeld
      lake: Silbersee, Blauer Kolk, Reihersee, Nixenteich, Stiller See, Hechtsee
    rally_rules.opening.setting: A forest rally for 2 to 8 drivers.
    rally_rules.turn.idea: >-
      Some dots are **hazards**: the mud [rally_dune], and the blue signs for a puncture [rally_wheel], a repair
      [rally_spanner] and refuelling [rally_fuel]. On your turn, go through these steps.
    rally_options.dune_turns:
      name: Turns missed in mud
      says:
        none: In mud you miss **no turn**.
        one: In mud you miss **1 turn**.
        other: In mud you miss **{count} turns**.
  de:
    rally_signs.hazards.dune: Schlamm
    rally_rules.opening.setting: Eine Waldrallye für 2 bis 8 Personen.
    rally_rules.turn.idea: >-
      Manche Felder sind **Hindernisse**: der Schlamm [rally_dune] und die blauen Schilder für Reifenpanne
      [rally_wheel], Reparatur [rally_spanner] und Tanken [rally_fuel]. Dein Zug läuft so ab:
    rally_options.dune_turns:
      name: Aussetzen im Schlamm
      says:
        none: Im Schlamm setzt du **nicht** aus.
        one: Im Schlamm setzt du **1 Runde** aus.
        other: Im Schlamm setzt du **{count} Runden** aus.
  it:
    rally_signs.hazards.dune: Fango
    rally_rules.opening.setting: Un rally nei boschi per 2–8 piloti.
    rally_rules.turn.idea: >-
      Alcune caselle sono **ostacoli**: il fango [rally_dune] e i segnali blu di foratura [rally_wheel], riparazione
      [rally_spanner] e rifornimento [rally_fuel]. Il turno si svolge così.
    rally_options.dune_turns:
      name: Turni persi nel fango
      says:
        none: Il fango **non fa perdere turni**.
        one: Il fango fa perdere **1 turno**.
        other: Il fango fa perdere **{count} turni**.
