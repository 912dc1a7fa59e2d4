stage: "Etappe {number}: {name}"
dot: "{road}, Feld {number}"
and_more: "{names} und {more} weitere"
stages:
  heading: Etappen
  stage: Etappe
  steps: Schritte
  rounds: Runden
  chips: Gelegte Chips
  opener: Siege vom ersten Startplatz
  note: "Jenseits der gestrichelten Linie bei {share} ist eine Etappe eine Prozession: Wer vorn startet, bleibt vorn."
profile: "**Züge, die ein Fahrer verliert,** an jedem CP und Hindernis, vom Start bis zum Etappenziel."
heat:
  waiting: "**Warten:** Züge pro Partie, in denen hier jemand auf den genauen Wurf wartet oder aussetzt."
  jams: "**Staus:** Züge pro Partie, die eine Spielfigur auf diesem Feld verkürzt hat."
  chips: "**Chips**, die hier pro Partie gelegt werden."
  detours: "**Umfahrungen:** Schritte pro Partie auf dieses Feld, die nicht im Roadbook stehen."
  hottest: " Am meisten bei {place}: {figure}."
cps: {cp: CP, for_roll: Züge bis zum genauen Wurf, in_queue: Züge im Stau, lost_by: "Fahrer, die ihn verpassen"}
roads:
  board: Der Spielplan
  none: Jeder Weg wurde in mindestens einer Partie befahren.
  dashed:
    one: "**Den gestrichelten Weg** hat kein Bot befahren. Menschen kann er trotzdem in die Irre führen: {roads}."
    other: "**Die {count} gestrichelten Wege** hat kein Bot befahren. Menschen können sie trotzdem in die Irre führen: {roads}."
lost:
  entry: Eintrag
  place: Ort
  times: Wie oft
  key: Das graue Band ist die Strecke. Je größer und dunkler ein Kreis, desto öfter hat sich dort jemand verfahren.
replay:
  key: Das graue Band ist die Strecke. Auf schwarzen Punkten endete ein Zug, auf der großen Scheibe die Etappe. Ein Kreuz ist ein Chip, umrandet in der Farbe seines Besitzers.
  winner: "**Sitz {seat}** gewinnt die Etappe. Strafpunkte: {points}."
  scored: "**Sitz {seat}.** Strafpunkte: {points}."
  stalled: "**Sitz {seat}.** Die Etappe endet nie."
findings:
  also: "Das gilt auch für: {stages}."
  cp_bottleneck:
    text: Auf der Etappe „{stage}“ ist der CP bei {place} ein Engpass. Jeder verliert dort {turns} Züge.
    advice: "Rücke diesen CP weiter vom Start weg, damit die Fahrer nicht alle zugleich ankommen, oder setze single_die: approach."
  cp_often_lost:
    text: Auf der Etappe „{stage}“ verpassen {share} der Fahrer den CP bei {place}.
    advice: "Gib diesem CP eine zweite Zufahrt oder setze chip_on_cp: false. Spielst du mit overshoot: pass, kehre zu wait zurück."
  dear_hazard:
    text: Auf der Etappe „{stage}“ kostet das Hindernis bei {place} jeden Fahrer {turns} Züge.
    advice: Rücke es von den Feldern weg, auf denen sich die Fahrer stauen, oder senke dune_turns bzw. blue_turns.
  long_detours:
    text: Auf der Etappe „{stage}“ fährt jeder {steps} Schritte auf Umfahrungen, dabei hat die ganze Etappe nur {length}.
    advice: Lege eine kürzere Umfahrung bei {place} an, wo die meisten Chips liegen.
  few_chips:
    text: Auf der Etappe „{stage}“ werden pro Partie nur {chips} Chips gelegt, Blockaden spielen also kaum eine Rolle.
    advice: Lege Nebenwege an, die ein paar Schritte länger sind als die Strecke daneben. forge preview zeigt, was ein Chip jeden Verfolger kostet.
  procession:
    text: "Die Etappe „{stage}“ ist eine Prozession: Wer zuerst würfelt, gewinnt sie in {share} der Partien."
    advice: "Starte forge mend. Es legt Hindernisse dorthin, wo man einen festgefahrenen Führenden überholen kann, und versetzt CPs. Eine Regeländerung wie overtaking: free ist das letzte Mittel."
  long_stage:
    text: Die Etappe „{stage}“ braucht {times}-mal so viele Züge wie die anderen.
    advice: Streiche einen ihrer CPs oder kürze die Strecke oder ihre Umfahrungen.
  idle_roads:
    text: "{share} der Wege, nach Länge gerechnet, wurden nie befahren: {roads}."
    advice: Führe mit forge suggest eine Etappe darüber, oder streiche die Wege, die niemanden in die Irre führen, und spare so Papier.
