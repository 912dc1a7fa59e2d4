stage: "Etappe {number}: {name}"
dot: "{road}, Punkt {number}"
and_more: "{names} und {more} weitere"
stages:
  heading: Etappen
  stage: Etappe
  steps: Schritte
  rounds: Runden
  chips: Gelegte Chips
  opener: Es gewinnt, wer beginnt
  note: Jenseits der gestrichelten Linie bei {share} ist eine Etappe eine Prozession.
profile: "**Züge, die ein Fahrer verliert,** an jedem CP und Hindernis, vom Start bis zum Etappenziel."
heat:
  waiting: "**Warten:** Züge pro Partie im Stand, für einen genauen Wurf oder auf einem Hindernis."
  jams: "**Staus:** Züge pro Partie, die eine Figur hier verkürzt hat."
  chips: "**Chips**, die hier pro Partie gelegt werden."
  detours: "**Umfahrungen:** Schritte pro Partie auf diesen Punkt, die nicht im Roadbook stehen."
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
  key: Das graue Band ist die Route. Je größer und dunkler ein Kreis, desto öfter hat sich dort jemand verfahren.
replay:
  key: Das graue Band ist die Strecke. Auf schwarzen Punkten endete ein Zug, auf der großen Scheibe die Etappe. Ein Kreuz ist ein Chip, umrandet in der Farbe seines Besitzers.
  winner: "**Platz {seat}** gewinnt die Etappe. Punkte: {points}."
  scored: "**Platz {seat}.** Punkte: {points}."
  stalled: "**Platz {seat}.** Die Etappe endet nie."
findings:
  also: "Das gilt auch für: {stages}."
  cp_bottleneck:
    text: Auf der Etappe {stage} ist der CP bei {place} ein Engpass. Jeder verliert dort {turns} Züge.
    advice: "Diesen CP weiter vom Start weg legen, damit das Feld dort schon auseinandergezogen ist, oder single_die: approach setzen."
  cp_often_lost:
    text: Auf der Etappe {stage} verpassen {share} der Fahrer den CP bei {place}.
    advice: "Diesem CP einen zweiten Weg geben oder chip_on_cp: false setzen. Bei overshoot: pass zu wait zurückkehren."
  dear_hazard:
    text: Auf der Etappe {stage} kostet das Hindernis bei {place} jeden Fahrer {turns} Züge.
    advice: Es von den Punkten wegrücken, auf denen sich die Fahrer stauen, oder dune_turns bzw. blue_turns senken.
  long_detours:
    text: Auf der Etappe {stage} fährt jeder {steps} Schritte Umweg, dabei hat die ganze Etappe nur {length}.
    advice: Einen kürzeren Weg um {place} herum anlegen, wo die meisten Chips liegen.
  few_chips:
    text: Auf der Etappe {stage} werden pro Partie nur {chips} Chips gelegt, Blockaden spielen also kaum eine Rolle.
    advice: Lege Nebenwege an, die ein paar Schritte länger sind als die Strecke daneben. forge preview zeigt, was ein Chip jeden Verfolger kostet.
  procession:
    text: "Die Etappe {stage} ist eine Prozession: Wer zuerst würfelt, gewinnt sie in {share} der Partien."
    advice: "Starte forge mend. Es legt Hindernisse dorthin, wo man einen festgefahrenen Führenden überholen kann, und versetzt CPs. Eine Regeländerung wie overtaking: free ist das letzte Mittel."
  long_stage:
    text: Die Etappe {stage} braucht {times}-mal so viele Züge wie die anderen.
    advice: Einen ihrer CPs streichen oder die Strecke oder ihre Umwege kürzen.
  idle_roads:
    text: "{share} der Wege, nach Länge gerechnet, wurden nie befahren: {roads}."
    advice: Mit forge suggest eine Etappe darüber legen oder die streichen, die niemanden in die Irre führen, und so Papier sparen.
