# A language for forge. Print with it: forge build --lang THIS-FILE
# Set `language` to your language's tag, such as fr or pt-BR, and translate the texts.
# Keep each {placeholder} and [icon] as it is. **Bold** and *italic* work where English has them.
# An entry that you delete is printed in English.
language: de
common:
  sheet:
    ruler: 50 mm bei 100 %
    number: Blatt {number} von {total}
    place: Reihe {row}, Spalte {column}
    fold: mittig falten, kleben, dann schneiden
    no_backs: Rückseite, bleibt leer
    backs:
      long: Rückseiten, über die lange Kante wenden
      short: Rückseiten, über die kurze Kante wenden
  calibration:
    title: Kalibrierblatt
    front: Die meisten Drucker versetzen die Rückseite um einige Millimeter gegen die Vorderseite. Dieses Blatt
      misst, um wie viel. Drucke es **beidseitig mit 100 %** auf Normalpapier, aus demselben Fach und über dieselbe
      Kante wie die Karten. Drehe es dann um.
    back: 'Halte diese Seite aufrecht vor ein Fenster oder eine Lampe. Die beiden Linien der Vorderseite scheinen
      durch. Lies ab, wo die senkrechte Linie die Skala **X** kreuzt und wo die waagerechte die Skala **Y**. Jeder
      Strich ist 1 mm.

      Erzeuge das Spiel mit beiden Zahlen neu: Liest du +2 und −1, ergänze **--back-offset=2,-1**. Liest du 0 und
      0, braucht dein Drucker keinen Versatz.'
  kit:
    opening: Drucken, schneiden, spielen
    home: Drucke auf **{paper}** mit **100 %** („Tatsächliche Größe“). Das Lineal auf jedem Blatt muss 50 mm messen.
    shop: 'Für die Druckerei: ein Teil pro Seite, in Originalgröße, mit 3,175 mm Beschnitt. Jede Rückseite folgt
      ihrer Vorderseite. Die Regeln haben das Format **{paper}**.'
    paper: Normalpapier
    card: Karton
    sheets:
      one: '{count} Blatt'
      other: '{count} Blatt'
    pages:
      one: '{count} Seite'
      other: '{count} Seiten'
    sides:
      single: einseitig
      long: beidseitig, über die lange Kante wenden
      short: beidseitig, über die kurze Kante wenden
    supplies: Außerdem braucht ihr
    cutting: Schneiden
    cut: Schneide von vorn entlang der dünnen grauen Linien, am besten mit Cutter und Stahllineal. Karton mit 200
      bis 300 g/m² passt in die meisten Drucker.
    backs: Sitzen die Rückseiten versetzt, drucke **calibration.pdf**. Dort steht, was hilft.
    fold: Falte jedes Blatt mit gestrichelter Mittellinie und klebe es zusammen. Schneide erst, wenn es trocken
      ist.
    none: Diese Ausgabe wird ohne Rückseiten gedruckt. Blickdichte Hüllen halten die Karten geheim.
    millimetres: '{width} × {height} mm'
    centimetres: '{width} × {height} cm'
    joining: '{name}: zusammengesetzt {size}'
    join: Schneide jedes Blatt an den **durchgezogenen** Linien ab und lass die Laschen hinter den **gestrichelten**
      stehen. Beginne mit Blatt 1. Klebe jedes weitere Blatt auf die Laschen links und oberhalb, sodass sich die
      Hälften der kleinen Passkreuze treffen.
numbers:
  decimal: ','
  thousands: .
  percent: '{number} %'
  interval: '{value} ({low} bis {high})'
preview:
  line: Zeile {line}
  sound: Keine Probleme.
  more:
    one: Ein weiteres Problem ist nicht aufgeführt.
    other: '{count} weitere Probleme sind nicht aufgeführt.'
rally_advice:
  stalls: 'Verstopfen Figuren einen kleinen Ring, gib seinen Pisten mehr Schritte oder setze overtaking: free. Stecken
    sie auf Hindernissen fest, lass sie weniger Züge aussetzen. Zum Ansehen: {command}'
  too_long: 'Streiche eine Etappe oder einen CP. An jedem CP wartet man auf den passenden Wurf, mit single_die:
    approach kürzer.'
  too_short: Füge eine Etappe hinzu oder gib den Pisten mehr Schritte.
  unfair_seats: 'Starte forge tune. Oft helfen overtaking: free und stage_end: after_round am meisten.'
  settled_early: 'Setze start_order: winner_last, damit der Etappensieger hinten startet.'
  few_lead_changes: 'Lege mehr Hindernisse auf die Strecke, an denen man überholen kann, oder setze overtaking:
    free.'
  few_comebacks: 'Setze start_order: winner_last, oder cps_ahead: free, damit eine schlechte Etappe weniger kostet.'
  little_skill: 'Mach Blockaden wichtiger: Verlängere die Nebenpisten, damit ein Umweg mehr kostet, oder setze chips:
    2.'
rally_board:
  title: Spielplan
  advice: Die Blätter beschneiden und nach dem Übersichtsplan zusammenkleben.
  unplaced:
    one: Bei einem Ort fehlt der Platz für Namen oder Wegmarke; er steht auf dem Blatt der Rennleitung.
    other: Bei {count} Orten fehlt der Platz für Namen oder Wegmarke; sie stehen auf dem Blatt der Rennleitung.
  series: Rallye Raid
  code: Plancode
  posts:
    stage: Etappe {number}
    start: START
    cp: CP {number}
    finish: ZIEL
  winds:
    north: N
    east: O
    south: S
    west: W
  legend:
    title: Legende
    junction: Kreuzung
    overpass: Brücke
  regions:
    massif: Adrar Tazat, Dschebel Akhal, Adrar Iskaw, Dschebel Asfar, Adrar Amellal, Adrar Tamri
    erg: Erg Amara, Erg Tiska, Erg Zahar, Erg Isawan, Erg Sarir, Erg Tanout
    plateau: Tassili Afara, Gara Hamra, Tassili Edjer, Gara Tindi, Dhar Azrou
    salt: Sebcha Beida, Schott Tisent, Sebcha Melah, Schott Azzel, Mellaha Kbira
    oasis: Ain Zerga, Guelta Aman, Ain Nakhla, Bir Tala, Ain Tizra
    plain: Reg Asouf, Hamada Safra, Reg Tanezza, Serir Adu, Reg Ouzal
rally_lab:
  stage: 'Etappe {number}: {name}'
  on_route: '{dot} (Position {position})'
  off_route: '{dot} (abseits der Strecke)'
  and_more: '{names} und {more} weitere'
  stages:
    heading: Etappen
    stage: Etappe
    steps: Schritte
    rounds: Runden
    chips: Gelegte Chips
    opener: Es gewinnt, wer beginnt
  heat:
    waiting: '**Warten:** Züge pro Partie im Stand, für einen genauen Wurf oder auf einem Hindernis.'
    jams: '**Staus:** Züge pro Partie, die eine Figur hier verkürzt hat.'
    chips: '**Chips**, die hier pro Partie gelegt werden.'
    detours: '**Umwege:** Schritte pro Partie auf diesen Punkt, die nicht im Roadbook stehen.'
    hottest: ' Am meisten bei {place}: {figure}.'
  cps:
    cp: CP
    waiting: Züge pro Partie bis zum genauen Wurf
    queueing: Züge pro Partie im Stau
    lost: Verpasst pro Partie
  hazards:
    dot: Hindernis
    turns: Ausgesetzt pro Partie
  roads:
    heading: Nie befahrene Wege
    none: Jeder Weg wurde in mindestens einer Partie befahren.
    text:
      one: '**Einen Weg** hat kein Bot je befahren: {roads}. Er käme in weniger als {bound} der Partien vor. Menschen
        kann er trotzdem in die Irre führen.'
      other: '**{count} Wege** hat kein Bot je befahren: {roads}. Jeder käme in weniger als {bound} der Partien
        vor. Menschen können sie trotzdem in die Irre führen.'
    of_stage: '**In dieser Etappe nie befahrene Nebenwege:** {roads}.'
  replay:
    key: Das graue Band ist die Strecke. Auf schwarzen Punkten endete ein Zug, auf der großen Scheibe die Etappe.
      Ein Kreuz ist ein Chip, umrandet in der Farbe seines Besitzers.
    winner: '**Platz {seat}** gewinnt die Etappe. Punkte: {points}.'
    scored: '**Platz {seat}.** Punkte: {points}.'
    stalled: '**Platz {seat}.** Die Etappe endet nie.'
  findings:
    also: 'Das gilt auch für: {stages}.'
    cp_bottleneck:
      text: Auf der Etappe {stage} ist der CP bei {place} ein Engpass. Jeder verliert dort {turns} Züge.
      advice: 'Diesen CP weiter vom Start weg legen, damit das Feld dort schon auseinandergezogen ist, oder single_die:
        approach setzen.'
    cp_often_lost:
      text: Auf der Etappe {stage} verpassen {share} der Fahrer den CP bei {place}.
      advice: 'Diesem CP einen zweiten Weg geben oder chip_on_cp: false setzen. Bei overshoot: pass zu wait zurückkehren.'
    dear_hazard:
      text: Auf der Etappe {stage} kostet das Hindernis bei {place} jeden Fahrer {turns} Züge.
      advice: Es von den Punkten wegrücken, auf denen sich die Fahrer stauen, oder dune_turns bzw. blue_turns senken.
    long_detours:
      text: Auf der Etappe {stage} fährt jeder {steps} Schritte Umweg, dabei hat die ganze Etappe nur {length}.
      advice: Einen kürzeren Weg um {place} herum anlegen, wo die meisten Chips liegen.
    few_chips:
      text: Auf der Etappe {stage} werden pro Partie nur {chips} Chips gelegt, Blockaden spielen also kaum eine
        Rolle.
      advice: Nebenwege anlegen, die ein paar Schritte länger sind als die Strecke daneben. forge preview zeigt,
        wo Chips verboten oder Geschenke sind.
    procession:
      text: 'Die Etappe {stage} ist eine Prozession: Wer zuerst würfelt, gewinnt sie in {share} der Partien.'
      advice: 'Dünen in die erste Hälfte legen, wo sich ein festgefahrener Führender überholen lässt, oder overtaking:
        free setzen.'
    long_stage:
      text: Die Etappe {stage} braucht {times}-mal so viele Züge wie die anderen.
      advice: Einen ihrer CPs streichen oder die Strecke oder ihre Umwege kürzen.
    idle_roads:
      text: '{share} der Wege, nach Länge gerechnet, wurden nie befahren: {roads}.'
      advice: Mit forge suggest eine Etappe darüber legen oder die streichen, die niemanden in die Irre führen,
        und so Papier sparen.
rally_markers:
  title: Etappenschilder
  advice: Fehlen diese Schilder auf einem Spielplan mit dem Code {board}, ausschneiden und jedes neben seinen Ort
    legen.
  crowded: Auf dem Spielplan {board} fehlt für einige Schilder der Platz. Ausschneiden und je Etappe neben ihre
    Orte legen.
rally_marshal:
  title: Blatt der Rennleitung
  advice: Es zeigt alle Strecken. Verdeckt bereitlegen und nur bei Streitfällen umdrehen.
  face_down: 'Blatt der Rennleitung: verdeckt halten'
  purpose: 'Es verrät die Strecken. Darum schaut nur eine Person nach, und nur bei Streitfällen. Zahlen sind **Positionen**:
    die Schritte ab dem Start, wie im Roadbook.'
  chip_rule: Die Tabellen gelten für **einen Chip** und eine Figur am Start. Bei mehreren Chips muss jeder Figur
    ein Weg ins Ziel bleiben. Ein Umweg hat möglichst wenige Schritte abseits der Strecke, dann möglichst wenige
    insgesamt.
  named_stage: 'Etappe {number}: {name}'
  columns:
    chip: Chip auf
    extra: Mehr Schritte
    lost: Verloren
    detour: Umweg
    place: Ort
    node: Kennung
    landmark: Wegmarke
  barred: 'Nicht erlaubt: Es bliebe kein Umweg.'
  barred_cp: Auf einem CP nicht erlaubt.
  side_road: Nebenweg
  unplaced: Namen und Wegmarken, für die auf dem Spielplan der Platz fehlt
  key:
    costly: Ein Chip kostet {cost} oder mehr
    cheap: Er kostet weniger
    gift: 'Geschenk: Der Umweg ist kürzer'
    barred: Kein Chip erlaubt
rally_options:
  cp_penalty:
    name: Punkte je verpasstem CP
    says:
      none: Ein verpasster CP kostet **keine Punkte**.
      one: Ein verpasster CP kostet **1 Punkt**.
      other: Ein verpasster CP kostet **{count} Punkte**.
  dune_turns:
    name: Aussetzen auf Dünen
    says:
      none: Auf einer Düne setzt du **nicht** aus.
      one: Auf einer Düne setzt du **1 Runde** aus.
      other: Auf einer Düne setzt du **{count} Runden** aus.
  blue_turns:
    name: Aussetzen auf blauen Schildern
    says:
      none: Auf einem blauen Schild setzt du **nicht** aus.
      one: Auf einem blauen Schild setzt du **1 Runde** aus.
      other: Auf einem blauen Schild setzt du **{count} Runden** aus.
  chips:
    name: Chips je Etappe
    says:
      none: Es gibt **keine Blockaden**.
      one: Du hast **1 Chip** je Etappe.
      other: Du hast **{count} Chips** je Etappe und legst höchstens einen pro Zug.
  chip_on_cp:
    name: Chip auf einem CP
    short:
      'true': erlaubt
      'false': verboten
    says:
      'true': Ein Chip **darf auf einem CP** liegen.
      'false': Ein Chip **darf nicht auf einem CP** liegen.
  single_die:
    name: Ein Würfel allein
    short:
      hit: nur für Treffer
      approach: auch zum Nähern
    says:
      hit: Ein Würfel allein zählt **nur, wenn er einen CP genau trifft**.
      approach: Ist die Summe zu hoch für den CP und trifft nichts, **ziehst du den höheren Würfel, der vor dem
        CP endet**, falls es einen gibt.
  overshoot:
    name: Zu hoher Wurf am CP
    short:
      wait: warten
      pass: vorbeifahren
    says:
      wait: Ist dein Wurf zu hoch für den CP, **bleibst du stehen** und versuchst es in der nächsten Runde wieder.
      pass: Ist dein Wurf zu hoch für den CP, **fährst du vorbei und verlierst ihn**. Ein CP, auf dem du landest,
        wird gestempelt.
  overtaking:
    name: Überholen
    short:
      hazards: an Hindernissen
      free: überall
    says:
      hazards: Eine Figur kann **nur überholt werden, solange sie auf einem Hindernis steht**.
      free: Du darfst **überall überholen**. Auf jedem Feld steht weiterhin nur eine Figur.
  cps_ahead:
    name: CPs, die noch vor dir liegen
    short:
      charged: kosten Punkte
      free: sind straffrei
    says:
      charged: Auch CPs, die am Etappenende noch vor dir liegen, **kosten Punkte**.
      free: CPs, die am Etappenende noch vor dir liegen, **kosten nichts**. Du zahlst für verpasste, blockierte
        und abgeschnittene.
  stage_end:
    name: Die Etappe endet
    short:
      at_once: sofort
      after_round: nach der Runde
    says:
      at_once: Die Etappe endet **sofort**, wenn jemand das Ziel erreicht.
      after_round: Erreicht jemand das Ziel, wird **die Runde zu Ende gespielt**. Wer ankommt, verlässt den Plan;
        wer zuerst ankommt, gewinnt die Etappe.
  start_order:
    name: Etappensieger startet
    short:
      winner_first: zuerst
      winner_last: zuletzt
    says:
      winner_first: Wer die Etappe gewinnt, **beginnt die nächste**.
      winner_last: Die nächste Etappe startet in **umgekehrter Reihenfolge**; wer gewonnen hat, kommt zuletzt.
  stop_at_entries:
    name: Halt an jedem Eintrag
    short:
      'false': nein
      'true': ja
    says:
      'false': Du **fährst an Roadbook-Einträgen durch**, ohne anzuhalten.
      'true': Dein Zug **endet am ersten Roadbook-Eintrag**, den du erreichst. Ein CP braucht den genauen Wurf nur,
        wenn er dieser Eintrag ist.
rally_paper:
  game: Rallye Raid
  stage: Etappe {number}
  dots:
    one: '{count} Feld'
    other: '{count} Felder'
  codes: Spielplan {board} · Etappen und Regeln {rules}
  supplies:
    dice: '**Zwei Würfel**'
    pencils: Ein **Stift** pro Person
    pawns: Je zwei kleine **Spielfiguren**, oder ihr nehmt die aus Papier
    pawns_and_chips: Je zwei kleine **Spielfiguren** und **Chips** für Blockaden, oder ihr nehmt die aus Papier
  score:
    gap: Rückstand
    penalty: CP-Strafe
    points: Punkte
    total: Gesamt
    rank: Platz
  card:
    title: Bordkarte
    advice: Die Wertungskarten. Auseinanderschneiden und für jede Rallye neu drucken.
    driver: Name
    carried: Übertrag
    cp: CP {number}
    chip: Chip
    notes: Notizen
    reminder:
      charged: '**Rückstand:** Felder bis zum Ziel. **CP-Strafe:** {penalty} je CP ohne Stempel. **Punkte:** beides
        zusammen. Die wenigsten gewinnen.'
      free: '**Rückstand:** Felder bis zum Ziel. **CP-Strafe:** {penalty} je verlorenem CP, nicht für CPs vor dir.
        **Punkte:** beides zusammen.'
  sheet:
    title: Wertungsbogen
    advice: Einer für den ganzen Tisch, zum Aufheben oder für Testspiele.
    track: Rallye
    code: Etappen/Regeln
    date: Datum
    players: Personen
    variant: Variante
    noted_by: Notiert von
    seat: Sitz {number}
    minutes: Minuten
    options:
      title: Regeloptionen
      hint: Kreuzt an, was ihr wirklich gespielt habt.
    points:
      title: Etappenpunkte
      hint: 'Sitze in der Zugfolge der ersten Etappe: Sitz 1 hat begonnen. Oben die Namen eintragen.'
    lost:
      title: Wo sich jemand verfahren hat
      hint: Den Roadbook-Eintrag mit seiner Gesamtdistanz angeben.
      stage: Etappe
      entry: Eintrag
      seat: Sitz
      why: Was in die Irre geführt hat
    remarks:
      title: Bemerkungen
      hint: Was hat Spaß gemacht, was zog sich, welche Regel musstet ihr nachlesen?
  pieces:
    title: Figuren und Chips
    advice: Nur nötig, wenn ihr keine eigenen Figuren oder Chips habt. Ausschneiden und jede Figur zu einem Zelt
      falten.
    purpose: 'Du hast zwei Figuren: eine für den Spielplan und eine als Merker im Roadbook.'
    steps: '**So faltest du eine Figur**

      **1.** Den Streifen ausschneiden.

      **2.** An allen drei Strichlinien nach hinten falten.

      **3.** Die weißen Laschen aufeinanderkleben.'
rally_preview:
  stage:
    one: 'Etappe {number}: {name}, 1 Schritt'
    other: 'Etappe {number}: {name}, {count} Schritte'
  costs: 'Was ein Chip an jeder Position kostet: zusätzliche Schritte und Punkte für verlorene CPs (×: nicht erlaubt)'
rally_roadbook:
  title: Roadbook
  advice:
    uncut: Eines pro Person. Die Seiten der Reihe nach heften.
    cut: Eines pro Person. Die Seiten auseinanderschneiden und der Reihe nach heften.
  cap: GAP
  north: N
  square: Quadrat **{square}**
  here: hier
  hazard: '**{where}** [rally_wait]{turns}'
  control:
    start: '**DSS {number}**'
    finish: '**ASS {number}**'
    cp: '**CP {number}**'
  keep:
    left: '**Links** halten'
    right: '**Rechts** halten'
    middle: '**Mittlerer** Weg'
    wider: '**Flacherer** Abzweig'
    sharper: '**Schärferer** Abzweig'
  next:
    one: Nächster Eintrag nach **1 Feld**
    other: Nächster Eintrag nach **{count} Feldern**
  facts:
    stage: Etappe
    length: Felder
    cps: CPs
    page: Seite
  cells:
    distances: Gesamt · Teil · Rest
    direction: Richtung
    signs: Hinweise
  lexicon:
    title: Zeichenerklärung
    take: Dein Weg
    other: Nicht dein Weg
    cap: Kompasskurs deines Wegs
    to_go: Felder bis zum Ziel
    close: Einträge dicht hintereinander
    ahead: Felder nach diesem Eintrag
    turns: So oft setzt du dort aus
    hazard: '{name} [rally_wait]{turns}'
    danger: Gefahr (ohne Folgen im Spiel)
    note: Hinweis unterwegs
    landmark: Wegmarke
rally_rules:
  title: Spielregeln
  advice: Zuerst lesen. Die letzte Seite ist eine Spielhilfe für den Tisch.
  rulings: Unsere Auslegung, wo das Original schweigt
  where: Etappe {stage}, Feld {position}.
  opening:
    idea: '**Eine Wüstenrallye für 2 bis 8 Personen.** Der Spielplan ist ein Netz aus Wegen und verrät nicht, welche
      die richtigen sind. Wie ein echtes Rallyeteam findest du die Strecke mit dem **Roadbook** und holst dir an
      jedem **Kontrollpunkt (CP)** einen Stempel.'
    aim:
      one: Erreicht jemand das Ziel, gibt es Punkte für Rückstand und verpasste CPs. **Wer die wenigsten hat, gewinnt.**
      other: Erreicht jemand das Etappenziel, gibt es Punkte für Rückstand und verpasste CPs. **Wer nach {count}
        Etappen die wenigsten hat, gewinnt.**
    key: Der Fließtext gibt die Originalregeln von Rallye Raid wieder. Zum Original gehört kein Plan; dieser ist
      von uns. Die Kästen **Unsere Auslegung** klären, was das Original offenlässt. Auch die Personenzahl haben
      wir festgelegt.
    options: Die Regeloptionen dieser Ausgabe
    unusual: Ein Stern [rally_option] markiert in den Regeln, was vom Grundspiel abweicht.
    option: '{name}: **{setting}**.'
  first_game:
    title: Eure erste Partie
    advice: 'Fahrt die erste Etappe gemeinsam und sagt jede Abzweigung laut an, bevor jemand zieht. Eine Etappe
      allein ergibt ein kurzes Spiel. Mit Kindern endet jeder Zug an der nächsten Zeile des Roadbooks: Das ist das
      leichtere Spiel des Originals.'
  setup:
    title: Vorbereitung
    board: Legt den **Spielplan** aus, Norden ist oben. Das **Blatt der Rennleitung** kommt verdeckt daneben, denn
      es zeigt die Strecken. Außerdem braucht ihr zwei Würfel und Stifte.
    hand_out: Nimm dir ein **Roadbook**, eine **Bordkarte** (für die Wertung) und die **zwei Figuren** mit derselben
      Nummer.
    chips:
      one: Dazu kommt dein **Blockade-Chip**.
      other: Dazu kommen deine **{count} Blockade-Chips**.
    start: Schlag im Roadbook **Etappe {stage}** auf. Die erste Zeile nennt das Planquadrat, in dem das Startschild
      [rally_flag] steht. Stell eine Figur auf das Feld, auf das das Schild zeigt, und die andere auf diese erste
      Zeile.
    first: Alle würfeln. **Der höchste Wurf beginnt**, danach geht es im Uhrzeigersinn weiter.
  reading:
    title: Den Weg finden
    idea: Wege bestehen aus **Feldern**. Bleib auf deinem Weg bis zur nächsten **Kreuzung**, an der sich drei oder
      mehr Wege treffen. Dort sagt dir das Roadbook, wie es weitergeht. Jede Zeile ist ein **Eintrag**.
    row: Ein Eintrag aus Etappe {stage}, wie er im Roadbook steht.
    place: Dieselbe Stelle auf dem Plan.
    parts:
      total: '**Gesamt.** Dieser Eintrag liegt auf Feld {total}, vom Start aus gezählt.'
      partial: '**Teil.** Die Felder seit dem Eintrag davor: hier {partial}. Ein rosa Kästchen warnt vor dicht folgenden
        Einträgen.'
      to_go: '**Rest.** Die Felder bis zum Ziel: hier {to_go}. Das brauchst du für die Wertung.'
      tulip: '**Die Skizze** zeigt die Stelle vom Fahrersitz aus. **Du kommst immer von unten** und folgst dem Pfeil.
        Wege mit Querstrich nimmst du nicht. Wegmarken stehen auf derselben Seite wie auf dem Plan. Dreh das Roadbook,
        bis die Skizze so liegt wie die Wege auf dem Plan.'
      cap: '**{cap}** ist der Kompasskurs von diesem Feld zum nächsten: 0° ist auf dem Plan oben, 90° rechts, 180°
        unten und 270° links. Hier fährst du mit {heading}° weiter.'
      signs: '**Hinweise** und die Hindernisse bis zum nächsten Eintrag. **+3** hieße drei Felder weiter, und [rally_wait]
        sagt, wie oft du dort aussetzt. Alle Zeichen sind im Roadbook erklärt.'
    habit: '**Deine zweite Figur steht immer auf dem zuletzt erreichten Eintrag.** Die Teilstrecke der Zeile darunter
      sagt, wie weit es von dort zum nächsten ist. Kommt eine Kreuzung zu früh oder zu spät, bist du falsch abgebogen.'
    entries: Einträge gibt es an Start und Ziel, an jeder Kreuzung und jedem CP. An Brücken biegt niemand ab.
  start:
    title: 'Beispiel: der Start'
    story:
      one: Etappe {stage} beginnt im Planquadrat **{square}**, mit Kurs **{heading}°**; der kleine Pfeil zeigt nach
        Norden. Der nächste Eintrag liegt gleich auf dem nächsten Feld.
      other: Etappe {stage} beginnt im Planquadrat **{square}**, mit Kurs **{heading}°**; der kleine Pfeil zeigt
        nach Norden. Folge dem Weg {count} Felder weit bis zum nächsten Eintrag.
  lost:
    title: Verirrt
    rule: '**Verirrt?** Wer den Weg verliert, **kehrt zum letzten sicher erreichten CP zurück**. Seid ihr euch über
      die Strecke uneins, schaut eine Person auf das Blatt der Rennleitung.'
    ruling: Hast du dich verirrt, kostet die Rückkehr deinen Zug. Ohne Stempel geht es zum Start. Ist das Feld besetzt
      oder durch Chips abgeschnitten, nimm das nächste freie Streckenfeld davor, von dem aus das Ziel erreichbar
      ist; gibt es keines, bleibst du stehen. Ein Hindernis dort kostet nichts.
  turn:
    title: Dein Zug
    idea: 'Manche Felder sind **Hindernisse**: die Dünen [rally_dune] und die blauen Schilder für Reifenpanne [rally_wheel],
      Reparatur [rally_spanner] und Tanken [rally_fuel]. Bist du an der Reihe, gehst du diese Schritte durch.'
    miss: '**Aussetzen?** Musst du wegen eines Hindernisses noch aussetzen, tu es jetzt. Dein Zug ist vorbei.'
    roll: '**Wirf beide Würfel** und zieh ihre Summe Feld für Feld die Strecke entlang.'
    cp: '**Halte am nächsten CP.** Du brauchst den **genauen Wurf**: Ein Würfel oder die Summe muss dich genau dorthin
      bringen. Dann hakst du ihn auf der Bordkarte ab: Er ist gestempelt.'
    traffic: '**Achte auf den Verkehr.**'
    blocked: Jede andere Figur beendet deinen Zug auf dem Feld vor ihr.
    taken: Ist dein letztes Feld besetzt, hältst du auf dem nächsten freien davor, notfalls ohne zu ziehen.
    hazards: '**Auf einem Hindernis gelandet?**'
    passing: Darüberfahren kostet nichts, darauf stehen bleiben auch nicht.
    chip: '**Leg einen Blockade-Chip**, wenn du noch einen hast und willst.'
    rulings:
      must_hit: Trifft ein Würfel den CP, musst du ihn nehmen.
      finish: Für das Ziel brauchst du keinen genauen Wurf.
      start: Auf dem Start haben beliebig viele Figuren Platz, und sie halten niemanden auf.
      other_cps: Die CPs anderer Etappen sind gewöhnliche Felder.
      approach_first: Am CP vorbei fährst du nur, wenn keiner der Würfel vor ihm endet.
      pass: Ein CP ist nur verloren, wenn dein Zug trotz Verkehr hinter ihm endet.
      stop_and_pass: Ein CP ist ein Eintrag. Eine zu hohe Summe endet also auf ihm und stempelt ihn.
      entries: Jedes Feld mit einem Eintrag in dieser Etappe beendet deinen Zug, aus jeder Richtung. Andere Kreuzungen
        nicht.
  exact:
    title: 'Beispiel: der genaue Wurf'
    story: Wagen 1 steht **{distance} Felder** vor dem nächsten CP. Was bewirken diese Würfe?
    sum: Die Summe ist {sum}. **Zieh auf den CP** und stemple.
    die: Ein Würfel zeigt {distance}. **Zieh auf den CP** und stemple.
    short: Die Summe {sum} reicht nicht. **Zieh {sum} Felder.**
    wait: Die Summe {sum} ist zu hoch, nichts trifft. **Bleib stehen.**
    pass: Die Summe {sum} ist zu hoch, nichts trifft. **Fahr vorbei**, der CP ist verloren.
    stop: Die Summe {sum} ist zu hoch, doch ein CP ist ein Eintrag. **Halte dort** und stemple.
    approach: Die Summe {sum} ist zu hoch. **Zieh {higher} Felder** mit dem höheren Würfel.
  traffic:
    title: 'Beispiel: Verkehr'
    hazards: Wagen 1 würfelt {sum}. Wagen 2 steht auf einem Hindernis und darf überholt werden; sein Feld zählt
      mit. Wagen 3 steht auf einem gewöhnlichen Feld und versperrt den Weg. Wagen 1 zieht also nur **{move} Felder**.
    free: Wagen 1 würfelt {sum}, überholt die Wagen 2 und 3 und zieht alle **{move} Felder**. Die besetzten Felder
      zählen mit.
  blockades:
    title: Blockaden und Umwege
    variant_only: Dieses Kapitel gilt für die Varianten mit Chips.
    lay: '**Leg einen Chip** auf die Strecke zwischen dir und deinem nächsten Verfolger und hake ihn auf der Bordkarte
      ab. Er bleibt bis zum Ende der Etappe liegen.'
    way_round: Der Chip muss den Nachfolgenden **einen Umweg** lassen, egal wie lang.
    detour: Sie **umfahren** ihn, steuern weiterhin jeden CP an und kehren so schnell wie möglich auf die Strecke
      zurück. Hindernisse gelten auch auf dem Umweg.
    rulings:
      when: Du legst ihn am Ende deines Zugs, auch ohne gezogen zu haben, aber nicht beim Aussetzen und nicht im
        Ziel.
      pursuer: Dein nächster Verfolger ist, wer den nächstgrößeren Rückstand hat (siehe Wertung). Wer ganz hinten
        liegt, hat keinen und darf keinen Chip legen.
      where: Der Chip sperrt sein Feld für alle. Es muss frei sein und darf weder Start noch Ziel sein. Mit allen
        liegenden Chips muss jede Figur noch einen Weg ins Ziel haben.
      way: Nimm den Umweg mit den wenigsten Schritten, die nicht im Roadbook stehen, und dann den insgesamt kürzesten.
        Bei Gleichstand wählst du. Wenden ist erlaubt.
      goal: 'Ein CP unter einem Chip oder ein abgeschnittener CP ist verloren: Fahr zum nächsten. Nur der CP zählt,
        den du gerade ansteuerst; an einem späteren oder am Ziel vorbeizukommen, bewirkt nichts. Stehst du schon
        auf deinem neuen Zielfeld, erreichst du es im nächsten Zug, egal was du würfelst.'
      oncoming: Eine Figur, die dir entgegenkommt, hält dich nicht auf. Du darfst an ihr vorbei oder auf ihr Feld.
  blockade:
    title: 'Beispiel: eine Blockade'
    laid: In Etappe {stage} steht Wagen 1 auf Feld {leader} und Wagen 2 auf Feld {pursuer}. Wagen 1 legt einen Chip
      dazwischen, auf **Feld {chip}**.
    driven: Wagen 2 muss die Strecke bei Feld {leaves} verlassen und ist bei Feld {returns} wieder auf Kurs. Dazwischen
      liegen **{driven} statt {direct}** Schritte.
    longer:
      one: Der Umweg kostet **einen Schritt** mehr.
      other: Der Umweg kostet **{count} Schritte** mehr.
    level: 'Der Umweg ist nicht länger als die Strecke: Sieh dir die Nebenwege an, bevor du einen Chip legst.'
    shorter:
      one: 'Das spart sogar **einen Schritt**: Sieh dir die Nebenwege an, bevor du einen Chip legst.'
      other: 'Das spart sogar **{count} Schritte**: Sieh dir die Nebenwege an, bevor du einen Chip legst.'
    lost:
      one: 'Außerdem verliert Wagen 2 einen CP. Strafpunkte: {points}.'
      other: 'Außerdem verliert Wagen 2 noch {count} CPs. Strafpunkte: {points}.'
    caption: Das breite Band ist die Strecke. Die Pfeile zeigen den Umweg.
    nowhere: Die Etappen dieses Plans lassen kaum Umwege zu. Ihr werdet also selten einen Chip legen können.
  scoring:
    title: Das Ende einer Etappe
    write: 'Dann füllen alle ihre Bordkarte aus:'
    gap: '**Rückstand:** deine Felder bis zum Ziel. Nimm die Zahl neben der Flagge [rally_chequered] in deinem letzten
      Eintrag und zieh die Felder ab, die du seitdem gefahren bist.'
    penalty: '**CP-Strafe** für die CPs, die du nicht gestempelt hast.'
    points: '**Punkte:** Rückstand plus Strafe. Zähl sie zu **Gesamt** dazu. Die kleinste Summe liegt auf **Platz**
      1.'
    next: '**Die nächste Etappe.** Alle Figuren kommen auf den neuen Start, und ihr blättert im Roadbook weiter.'
    chips_back: Alle bekommen ihre Chips zurück.
    order:
      winner_first: Die anderen folgen nach ihren Punkten der letzten Etappe, die wenigsten zuerst.
      winner_last: Die anderen starten nach ihren Punkten der letzten Etappe, die meisten zuerst.
    winner: '**Wer nach der letzten Etappe insgesamt die wenigsten Punkte hat, gewinnt die Rallye.**'
    rulings:
      winner_pays: Auch wer die Etappe gewinnt, zahlt für verlorene CPs.
      off_route: Auf einem Umweg zählst du die Schritte bis zurück zur Strecke und dazu den Rest von dort bis zum
        Ziel.
      lapse: Wer noch aussetzen müsste, muss es nicht mehr.
      ties: Bei Punktgleichheit bleibt die Reihenfolge der letzten Etappe. Ein Gleichstand am Ende ist ein geteilter
        Sieg.
      ties_reversed: Danach wird die ganze Reihenfolge umgekehrt, auch bei Gleichstand.
  tally:
    title: 'Beispiel: die Wertung'
    story: Etappe {stage} endet auf Feld {length}, und Wagen 1 ist gerade angekommen.
    driver: Wagen
    position: Steht
    unstamped: CPs noch voraus
    finish: im Ziel
    dot: auf Feld {position}
    gap: '{length} − {position} = {gap}'
    points: '{gap} + {penalty} = **{points}**'
  variants:
    title: Varianten
    idea: Einigt euch vor dem Start auf eine Variante. Sie ersetzt die Regel oben und die Zahlen auf den anderen
      Blättern.
    spare_chips: Nehmt Münzen als zusätzliche Chips.
    easier: Das leichtere Spiel des Originals
    in_force: Die Regeln oben enthalten diese Variante schon.
  aid:
    title: Spielhilfe
    parts:
      total: '**Gesamt:** Felder seit dem Start'
      partial: '**Teil:** Felder seit dem Eintrag davor'
      to_go: '**Rest:** Felder bis zum Ziel'
      tulip: '**Skizze:** Du kommst von unten'
      cap: '**{cap}:** dein Kurs auf der Windrose'
      signs: '**Hinweise** und Hindernisse voraus'
    start: '**{name}.** Hat Platz für alle Figuren.'
    cp: '**{name}.** Lande darauf, um zu stempeln.'
    finish: '**{name}.** Braucht keinen genauen Wurf.'
    hazard:
      one: '**{name}.** 1 Runde aussetzen.'
      other: '**{name}.** {count} Runden aussetzen.'
    harmless: '**{name}.** Kein Aussetzen.'
    closed: '**Chip.** Dieses Feld ist für alle gesperrt.'
    lost: Kehr in deinem Zug zum zuletzt gestempelten CP zurück, sonst zum Start.
    chip: Am Ende deines Zugs darfst du einen Chip auf ein freies Streckenfeld zwischen dir und deinem nächsten
      Verfolger legen. Alle müssen das Ziel noch erreichen können. Steuere auf dem Umweg jeden CP an und kehr so
      schnell wie möglich auf die Strecke zurück.
rally_signs:
  start: Start (DSS)
  finish: Ziel (ASS)
  cp: Kontrollpunkt (CP)
  danger: Gefahr
  hazards:
    dune: Düne
    wheel: Reifenpanne
    spanner: Reparatur
    fuel: Tanken
  surfaces:
    track: Piste
    tarmac: Asphalt
    off_piste: Abseits der Piste
  landmarks:
    palm: Palme
    tree: Baum
    bush: Busch
    rock: Fels
    mountain: Berg
    cairn: Steinmann
    well: Brunnen
    oasis: Oase
    camp: Camp
    village: Dorf
    ruin: Ruine
    fort: Fort
    tower: Turm
    mast: Funkmast
    wreck: Wrack
    barrel: Fass
    bones: Knochen
    camel: Kamel
    sign: Wegweiser
    airstrip: Flugfeld
report:
  title: 'Testbericht: {name}'
  method: '**Hier haben Bots gespielt, keine Menschen:** {games} Partien auf {sections}, gespielt von {bots}. Regeln:
    {rules}. Startwert {seed}, Fassung {fingerprint}. In Klammern stehen 95-%-Intervalle.'
  default_rules: die Grundregeln
  findings:
    heading: Befunde
    none: Nichts fällt über den Stichprobenfehler hinaus auf.
    too_few: Weniger als {games} Partien wurden beendet. Das ist für ein Urteil zu wenig.
    try: '**Vorschlag:** {advice}'
    serious: Schwerwiegend
    mend: Verbesserungswürdig
    remark: Hinweis
    stalls: '{share} der Partien enden nie. Die erste war Partie {game} auf {section}.'
    too_long: Eine Partie dauert {minutes} Minuten, und kaum eine Runde sitzt länger als {limit}.
    too_short: Eine Partie ist nach {minutes} Minuten vorbei, kaum länger als der Aufbau.
    unfair_seats: 'Die Plätze sind nicht fair. Platz {best} gewinnt {best_rate} der Partien, Platz {worst} nur {worst_rate}:
      ein Abstand von {gap} Punkten.'
    settled_early: Wer gewinnt, liegt schon nach {share} der Partie endgültig vorn.
    few_lead_changes: Die Führung wechselt nur {changes} Mal pro Partie.
    few_comebacks: Wer zur Halbzeit hinten liegt, gewinnt nur {share} der Partien.
    little_skill: Können lohnt sich kaum. Der Bot {bot} gewinnt {share} gegen {field}, und schon der Zufall brächte
      ihm {fair}.
  seats:
    heading: Sitzplätze
    text: Platz 1 beginnt. Die Siegquoten des besten und des schlechtesten Platzes liegen **{gap}** Punkte auseinander.
    seat: Platz {seat}
    bot: Bot
    win_rate: Siegquote
    caption: Siegquoten. Die gestrichelte Linie ist der faire Anteil.
  length:
    heading: Spieldauer
    text: 'Eine Partie dauert **{rounds}** Runden. Bei {seconds} Sekunden pro Zug, ausgesetzte Züge mitgezählt,
      sind das **{minutes}** Minuten. Partien ohne Ende: {stalled}.'
    caption: Partien nach ihrer Rundenzahl.
  drama:
    heading: Spannung
    measure: Gemessen nach jeder Runde
    figure: Wert
    lead_changes: Führungswechsel pro Partie
    settled: Anteil der Partie, nach dem der Sieger endgültig vorn liegt
    comebacks: Partien, die der Letzte der Halbzeit gewinnt
  skill:
    heading: Können
    text: Ein Bot spielt reihum auf jedem Platz gegen lauter schwächere Bots.
    rung: '{bot} gegen {field}'
  replay:
    title: '{name}, Partie {game}'
    method: Eine Partie unter Bots. Startwert {seed}, Fassung {fingerprint}.
smash_advice:
  stalls: 'Die Autos können ein Feld nicht bezahlen: Senke seine Kosten oder ergänze Treibstoffkarten. Zum Ansehen:
    {command}'
  too_long: Fahrt einen kürzeren Kurs oder weniger Runden, oder senke die höchsten Kosten.
  too_short: Fahrt einen längeren Kurs oder mehr Runden.
  unfair_seats: 'Starte forge tune. Mit finish_round: true hat jeder Platz gleich viele Züge.'
  settled_early: Ergänze Waffen, die zurückwerfen, damit man den Führenden einholen kann.
  few_lead_changes: Ergänze Waffen oder ein teures Feld, vor dem das Feld zusammenrückt.
  few_comebacks: Ergänze Waffen, die zurückwerfen, oder eine Abkürzung, die gesparten Treibstoff belohnt.
  little_skill: 'Schaffe Entscheidungen: Abkürzungen und teure Felder, über die Treibstoff und Drifts hinweghelfen.'
  uneven_vehicles: Gib {worst} mehr Panzerung oder {best} weniger. forge tune schlägt einen ganzen Satz vor.
  many_breakdowns: Senke die höchsten Kosten oder ergänze Boxenstopps und Treibstoffkarten.
  wall: Senke die Kosten von {ahead} oder mache {space} zum Beschleuniger.
  shortcut_unused: Senke die Kosten von {first} oder lass die Abkürzung mehr von der Hauptstrecke auslassen.
  shortcut_always_taken: Erhöhe die Kosten von {first} oder stelle einen Geschützturm darauf.
  card_dies: Nimm weniger Karten {card} in den Stapel, oder mache sie stärker oder billiger.
  card_strong: Senke die Stärke von {card} oder erhöhe die der anderen Karten.
  card_weak: Erhöhe die Stärke von {card} oder nimm weniger davon in den Stapel.
smash_cards:
  names:
    tar_gun: Teerkanone
    waste_sprayer: Giftsprüher
    anti_tank_mine: Panzermine
    rocket: Rakete
    harpoon: Harpune
    siphon: Absauger
    turbo_petrol: Turbobenzin
    propane: Propan
    nitro: Nitro
    co_driver: Beifahrer
    full_throttle: Vollgas
    support_pack: Notfallrucksack
    gunsight: Zielfernrohr
    energy_shield: Energieschild
    toolbox: Werkzeugkasten
    ammunition: Munition
    fuel_pump: Zapfsäule
    recycler: Recycler
    target: Zielscheibe
    radioactive_zone: Radioaktive Zone
    turret: Geschützturm
    flat_tyre: Plattfuß
    leak: Leck
    lost_cargo: Ladung verloren
    spin: Dreher
    false_alarm: Fehlalarm
    push_start: Anschieben
  vehicles:
    inflame: Feuerteufel
    tandem: Tandem
    sturdy: Dickblech
    shielded: Schildkröte
    muddy: Dreckspatz
    spitter: Spucker
    thirsty: Schluckspecht
    steamer: Dampfross
  drivers:
    '1': Roxy Rost
    '2': Opa Öltopf
    '3': Ritzel
    '4': Doktor Smog
    '5': Oma Nitro
    '6': Rammbo
    '7': Kiki Kolben
    '8': Olaf Achsbruch
  types:
    weapon: Waffe
    fuel: Treibstoff
    tool: Werkzeug
    breakdown: Panne
    vehicle: Fahrzeug
  backs:
    pitstop: Boxenstopp
    breakdown: Panne
    vehicle: Fahrzeug
  origins:
    original: Original
    house: Hausregel
    house_effect: Hauseffekt
  when:
    before_roll: Vor dem Wurf
    movement: Nach dem Wurf, vor der Fahrt
    after_roll: Nach dem Wurf
    before_or_after: Vor oder nach dem Wurf
    attack: Beim Angriff
    rivals_turn: Im Zug eines Gegners
    at_once: Sofort
    permanent: Sofort · dauerhaft
  armour: Getroffen ab einer {armour}
  or: ' oder '
  reach:
    any: Greife einen beliebigen Gegner an.
    near:
      one: Greife einen Gegner an, der höchstens 1 Feld entfernt ist.
      other: Greife einen Gegner an, der höchstens {count} Felder entfernt ist.
  pitstop:
    slow:
      one: '**Treffer:** Seine nächste Fahrt hat **1 Punkt** weniger.'
      other: '**Treffer:** Seine nächste Fahrt hat **{count} Punkte** weniger.'
    knock_back:
      one: '**Treffer:** Er muss [smash_knock] **1 Feld zurück**.'
      other: '**Treffer:** Er muss [smash_knock] **{count} Felder zurück**.'
    steal_boost:
      one: '**Treffer:** Nimm ihm [smash_boost] **1 Boost** ab.'
      other: '**Treffer:** Nimm ihm bis zu [smash_boost] **{count} Boosts** ab.'
    mine: Lege ohne Wurf eine [smash_mine] **Mine** auf ein Feld, das du in diesem Zug befahren hast. Es kostet
      **{mine_cost}**, bis ein Auto hineinfährt.
    speed:
      one: Diese Fahrt hat **1 Punkt** mehr.
      other: Diese Fahrt hat **{count} Punkte** mehr.
    late_speed:
      one: Diese Fahrt hat **1 Punkt** mehr. Bist du schon gefahren, gilt das für die nächste.
      other: Diese Fahrt hat **{count} Punkte** mehr. Bist du schon gefahren, gilt das für die nächste.
    free_drift: '**Drifte gratis** in diesem Zug: Wirf [smash_die][smash_die] zwei Würfel und zähle sie zusammen.'
    set_die: Einen deiner [smash_die] Würfel für die Fahrt wirfst du nicht. Er zählt als **{count}**.
    draw:
      one: Ziehe [smash_card] **1 Boxenkarte**.
      other: Ziehe [smash_card] **{count} Boxenkarten**.
    aim: Dein [smash_attack] Angriffswurf in diesem Zug zählt **{count}** mehr. Spiele die Karte vor diesem Wurf.
    shield:
      one: Wirst du getroffen, zahle [smash_boost] **1 Boost** und **wehre den Treffer ab**.
      other: Wirst du getroffen, zahle [smash_boost] **{count} Boosts** und **wehre den Treffer ab**.
    free_shield: Wirst du getroffen, **wehre den Treffer ab**. Das kostet nichts.
    search:
      weapon: Suche dir eine [smash_weapon] **Waffe** aus dem Stapel. Mische ihn danach.
      fuel: Suche dir einen [smash_fuel] **Treibstoff** aus dem Stapel. Mische ihn danach.
      tool: Suche dir ein [smash_tool] **Werkzeug** aus dem Stapel. Mische ihn danach.
    recycle: Nimm dir [smash_card] **eine andere Karte** aus der Ablage der Boxenkarten.
    none: Nichts passiert.
  breakdown:
    target: Lege die Karte zu deinem Fahrzeug. Deine [smash_armour] **Panzerung sinkt um 1**, aber nie unter 2.
    radiation: Lege [smash_no_turbo] **Strahlung** auf dein Feld. Beginnt dort eine Fahrt, bringen Boosts keine
      Punkte.
    turret: Stelle einen [smash_turret] **Turm** auf dein Feld (höchstens zwei). Wer dort seinen Zug beendet, verliert
      je Turm [smash_boost] 1 Boost.
    slow:
      one: Deine nächste Fahrt hat **1 Punkt** weniger.
      other: Deine nächste Fahrt hat **{count} Punkte** weniger.
    lose_boost:
      one: Du verlierst [smash_boost] **1 Boost**, falls du einen hast.
      other: Du verlierst [smash_boost] **{count} Boosts** oder so viele, wie du hast.
    discard:
      one: Wirf [smash_card] **1 Karte** deiner Wahl ab.
      other: Wirf [smash_card] **{count} Karten** deiner Wahl ab.
    knock_back:
      one: Du musst [smash_knock] **1 Feld zurück**.
      other: Du musst [smash_knock] **{count} Felder zurück**.
    speed:
      one: Deine nächste Fahrt hat **1 Punkt** mehr.
      other: Deine nächste Fahrt hat **{count} Punkte** mehr.
    none: Puh! Nichts passiert.
  ability:
    start_boosts:
      one: Du startest mit [smash_boost] **1 Boost**.
      other: Du startest mit [smash_boost] **{count} Boosts**.
    start_card: 'Du startest mit einer [smash_card] Karte mehr: **{card}**.'
    ignores: Die [smash_breakdown] Panne **{card}** trifft dich nicht. Wirf sie einfach ab.
    slow: '**{card}** bremst bei dir um **{amount}** statt um {usual}.'
    speed: '**{card}** bringt dir **{amount}** statt {usual}.'
    shield: '**{card}** kostet dich [smash_boost] **{amount}** statt {usual}.'
    free_shield: '**{card}** kostet dich [smash_boost] **keinen Boost**.'
    amount: '**{card}** zählt bei dir **{amount}** statt {usual}.'
    none: Keine besondere Fähigkeit.
smash_kit:
  logo:
    first: SMASH!
    second: RACE
  tagline: Ein Kampfrennen für 2–8 Personen ab 9 Jahren
  credit: Ein Spiel von Fabrizio Gualdoni
  parts:
    tiles:
      title: Streckenteile
      advice: Die Quadrate ausschneiden. Auf Pappe geklebt liegen sie flacher.
    board:
      title: Spielplan
      advice: Mehrere Blätter an ihren Marken zusammensetzen.
    cards:
      title: Karten
      advice: An den Marken schneiden. Die Rückseite zeigt, zu welchem Stapel eine Karte gehört.
    drivers:
      title: Fahrertafeln
      advice: An den Marken schneiden. Jede Person nimmt eine.
    pieces:
      title: Marker und Autos
      advice: Ausschneiden. Die Autos wie ein Dach falten, den Rampenmarker falten und zusammenkleben.
    scoresheet:
      title: Ergebnisbogen
      advice: Einer pro Rennen. Nicht schneiden.
    rules:
      title: Spielregeln
      advice: Nicht schneiden. Die letzte Seite ist die Spielhilfe.
  supplies:
    dice: '**Sechsseitige Würfel:** einer pro Person oder zwei für alle.'
    cubes: Falls vorhanden, **8-mm-Holzwürfel** in den Spielfarben. Sonst nehmt ihr die Papierautos.
    coins: '**Münzen**, falls die Boost-Marker ausgehen.'
    tools: '**Schere**, **Klebestift** und **Bleistift**.'
  marks:
    pit: Boxenstopp
    accelerator: Beschleuniger
    no_turbo: Kein Turbo
    turret: Geschützturm
  signs:
    pit: BOXENSTOPP
    shortcut: ABKÜRZUNG
    dead_end: SACKGASSE
    start: START · ZIEL
  tokens:
    boost: Boost
    mine: Mine
    turret: Turm
    radiation: Strahlung
    flag: Start
    ramp: Rampe
    no_entry: Gesperrt
    lap: Runde
  driver:
    boosts: Boosts
    held: 'je +1 · Drift: zahle {drift_cost}'
    spent: 'abgeben für +1 · Drift: zahle {drift_cost}'
    laps: Runden
    current: die Runde, in der du fährst
    pile: Staple hier bis zu {count}.
    tally: Notiere hier jede der {count} Runden.
  score:
    title: Ergebnisbogen
    date: Datum
    players: Personen
    track: Strecke
    circuit: Kurs
    fingerprint: Kennung
    rounds: Spielrunden
    minutes: Minuten
    options: Regeloptionen
    changed: Korrigiert, was ihr anders gespielt habt.
    seat: Sitz
    player: Name
    vehicle: Fahrzeug
    breakdowns: Pannen
    place: Platz
    order: Sitz 1 ist, wer beginnt.
    counter: Streicht jede Spielrunde ab, wenn sie beginnt.
    remarks: 'Bemerkungen: Was hat Spaß gemacht, was zog sich, welche Regel war unklar?'
    'yes': ja
    'no': nein
    any: beliebig
  options:
    laps: Runden
    hand_limit: Handkartenlimit
    starting_hand: Startkarten
    cards_per_turn: Karten pro Zug
    boost_limit: Boost-Limit
    drift_cost: Kosten eines Drifts
    mine_cost: Kosten einer Mine
    weapon_range: Waffenreichweite
    spend_boosts: Boosts verbrauchen
    finish_round: Spielrunde beenden
smash_lab:
  space: Feld
  per_race: Pro Rennen
  ends: Gezeigt sind nur die {shown} am oberen und am unteren Ende. Das JSON enthält alle {all}.
  findings:
    uneven_vehicles: 'Die Fahrzeuge sind nicht gleich stark. {best} gewinnt {best_rate} seiner Rennen, {worst} nur
      {worst_rate}: ein Abstand von {gap} Punkten.'
    many_breakdowns: In {share} aller Züge kommt das Auto nicht vom Fleck.
    wall: 'Die Autos bleiben auf {space} stecken, vor einem Feld, das {cost} kostet: {times} Mal pro Rennen, also
      in {share} aller Züge.'
    shortcut_unused: Nur {share} der Autos, die {fork} verlassen, nehmen die Abkürzung über {first}.
    shortcut_always_taken: Die Gabelung bei {fork} ist keine Wahl. Die Abkürzung über {first} nehmen {share} der
      Autos.
    card_dies: '{card} nützt selten: {share} der gezogenen Karten werden nie gespielt.'
    card_strong: '{card} entscheidet Rennen. Wer die Karte zu Beginn bekommt, gewinnt um {points} Punkte häufiger.'
    card_weak: '{card} ist eine Niete. Wer die Karte zu Beginn bekommt, dessen Siegquote ändert sich um {points}
      Punkte.'
  breakdowns:
    heading: Pannen
    text: '**{times}** Mal pro Rennen kommt ein Auto nicht vom Fleck, also in **{share}** aller Züge.'
    caption: Pannen pro Rennen, nach dem Feld, auf dem das Auto stand. Die Zahlen auf der Straße sind Kosten.
    none: Jedes Auto konnte in jedem Zug fahren.
  mines:
    heading: Minen
    text: In einem Rennen werden **{times}** Minen gelegt.
    caption: Minen pro Rennen, nach dem Feld, auf das sie gelegt wurden.
    none: Es wurde keine Mine gelegt.
  shortcuts:
    heading: Abkürzungen
    way: Gabelung, erstes Feld, Ende
    saves: Gesparte Punkte
    share: Anteil der Autos an der Gabelung
  cards:
    heading: Boxenstopp-Karten
    text: Der **Wert** einer Karte ist die Siegquote der Plätze, die sie in der Starthand hatten, abzüglich der
      Siegquote der übrigen. Das Austeilen ist reiner Zufall, also liegt der Unterschied an der Karte. Null heißt
      durchschnittlich, nicht nutzlos.
    caption: Wert in Punkten der Siegquote.
    card: Karte
    plays: Pro Rennen gespielt
    played: Gespielt
    dies: Verfällt auf der Hand
    worth: Wert
    note: Die Anteile gelten für die Karten, die auf eine Hand kommen. Eine Karte verfällt, wenn das Rennen vorher
      endet oder sie bei einer Panne verloren geht.
  vehicles:
    heading: Fahrzeuge
    text: Die Siegquoten des besten und des schlechtesten Fahrzeugs liegen **{gap}** Punkte auseinander.
    vehicle: Fahrzeug
    armour: Panzerung
  replay:
    race: Das Rennen
    chart: Rückstand in Punkten nach jeder Spielrunde, auf dem billigsten Weg ins Ziel. Jede Linie ist ein Platz.
    paths: Die Wege
    key: Jede Runde hat ihre eigene Spur, die erste liegt in Fahrtrichtung links. Ein **Ring** zeigt, wo ein Zug
      endete, mit seiner Spielrunde. Eine **schwarze Scheibe** ist eine Panne, eine **gepunktete Linie** ein Rückstoß
      und eine **gestrichelte Linie** ein Sprung von der Rampe.
    won: Der Bot {bot} gewinnt in Spielrunde {round}.
    behind:
      one: Der Bot {bot} endet 1 Punkt vor dem Ziel, auf Rang {rank}.
      other: Der Bot {bot} endet {count} Punkte vor dem Ziel, auf Rang {rank}.
    stalled: Der Bot {bot} kommt nie ins Ziel.
    events:
      drift: Drifts
      shortcut: Abkürzungen
      play: Gespielte Karten
      mine: Gelegte Minen
      hit: Getroffen
      knocked_back: Zurückgeworfen
      stuck: Pannen
smash_preview:
  lap: 'Start: {start}. Felder auf der Hauptstrecke: {spaces}. Eine Runde kostet {cost}.'
  shortcut: Die Abkürzung von {fork} nach {end} kostet {cost} statt {bypassed}.
  ramp: Der Sprung von der Rampe hinter {fork} endet auf {end}. Dieser Weg kostet {cost} statt {bypassed}.
  no_entry: Die Sackgasse hinter {fork} ist gesperrt. Ein Sprung würde auf {end} enden und {cost} statt {bypassed}
    kosten.
smash_rules:
  counts:
    laps:
      one: 1 Runde
      other: '{count} Runden'
    cards:
      one: 1 Karte
      other: '{count} Karten'
    boosts:
      one: 1 Boost
      other: '{count} Boosts'
    spaces:
      one: 1 Feld
      other: '{count} Felder'
    points:
      one: 1 Punkt
      other: '{count} Punkte'
  intro:
    story: Auf dem Schrottplatz heulen die Motoren! Würfelt, driftet um die Kurven und macht euren Gegnern das Leben
      schwer. **Wer zuerst {laps} schafft, gewinnt.**
    key: Normaler Text ist das Originalspiel von Fabrizio Gualdoni. [smash_ruling] *kennzeichnet eine Auslegung*,
      wo das Original schweigt, und [smash_house] *eine Hausregel*, die diese Ausgabe ergänzt.
    options: Regeloptionen in diesem Spiel
    changed: Sie weichen vom Original ab. Diese Regeln und die Karten berücksichtigen sie schon.
  boxes:
    rulings: 'Auslegungen: für den Zweifelsfall'
    example: 'Beispiel: {topic}'
    variant: 'Variante: {name}'
  kit:
    title: Spielmaterial
    tiles:
      one: 1 Streckenteil
      other: '{count} Streckenteile'
    board: 1 Spielplan
    pitstop:
      one: 1 Boxenkarte
      other: '{count} Boxenkarten'
    breakdown:
      one: 1 Pannenkarte
      other: '{count} Pannenkarten'
    vehicle:
      one: 1 Fahrzeugkarte
      other: '{count} Fahrzeugkarten'
    drivers: '{count} Fahrertafeln'
    cars: '{count} Autos'
    boost: '{count} Boosts'
    mine: '{count} Minen'
    turret: '{count} Türme'
    radiation: '{count} × Strahlung'
    flag: '{count} Startflaggen'
    lap: '{count} Rundenzähler'
    ramp: 1 Rampe / Sperre
    supply: Dazu braucht ihr zwei sechsseitige Würfel oder einen pro Person. Statt der Papierautos könnt ihr farbige
      Holzwürfel nehmen.
  setup:
    title: Spielaufbau
    tiles: '**Legt die Strecke.** Für „{circuit}“ legt ihr die Teile **{tiles}** wie im Bild, sodass die Pfeile
      in einer Richtung herumführen. Die beiden Flaggen kommen an den gelben Boxenstopp auf **{start}**: Er ist
      Start und Ziel.'
    board: '**Legt den Spielplan aus.** Der gelbe Boxenstopp mit der Flagge ist Start und Ziel. Legt die beiden
      Flaggen daneben.'
    ramp: Legt die **Rampe** ans Ende der Sackgasse.
    no_entry: Schließt die Sackgasse mit der **Sperre**.
    drivers: '**Nehmt je eine Fahrertafel**, dazu Auto und Rundenzähler mit derselben Nummer. Das Auto kommt auf
      den Start, der Zähler auf Runde 1.'
    first: '**Würfelt.** Die höchste Zahl beginnt; bei Gleichstand wird neu gewürfelt. Danach geht es immer im Uhrzeigersinn
      weiter.'
    vehicles: '**Zieht reihum eine verdeckte Fahrzeugkarte.** Deckt sie auf und nehmt, was sie euch gibt. Sonst
      startet ihr ohne Boosts.'
    decks: '**Mischt jeden Stapel** und legt ihn verdeckt bereit, die Marker daneben.'
    tokens: '**Legt die Marker** für alle erreichbar bereit.'
    deal: Alle bekommen **{starting_hand}** vom Boxenstapel und halten sie geheim.
    start_card: '[smash_ruling] *Die Startkarte eines Fahrzeugs wird vor dem Austeilen aus dem Stapel gesucht.*'
  turn:
    title: Dein Zug
    order: 'Ein Zug hat drei Schritte: **fahren**, **angreifen**, **Zug beenden**.'
    no_attack: In deinem Zug **fährst** du und **beendest** dann den Zug.
    cards: Im ganzen Zug darfst du bis zu **{cards_per_turn}** spielen. Wann, steht im Band unter dem Kartenbild.
      Gespielte Karten kommen offen auf die Ablage.
    limits: Du hast höchstens [smash_boost] **{boost_limit}** und [smash_card] **{hand_limit}**. [smash_ruling] *Was
      darüber hinausgeht, nimmst du nicht.*
    boost_limit: Du hast höchstens [smash_boost] **{boost_limit}**. [smash_ruling] *Was darüber hinausgeht, nimmst
      du nicht.*
  move:
    title: Fahren
    drift: '**Entscheide, ob du driftest.** Ein Drift kostet [smash_boost] **{drift_cost}**; dafür wirfst du zwei
      Würfel statt nur einen.'
    free_drift: '**Entscheide, ob du driftest.** Ein Drift kostet nichts; du wirfst zwei Würfel statt nur einen.'
    before: Spiele jetzt Karten mit „Vor dem Wurf“.
    roll: '**Wirf** [smash_die] einen Würfel, beim Drift zwei.'
    fuel: Danach darfst du [smash_fuel] Treibstoff spielen. [smash_ruling] *Du siehst den Wurf vorher.*
    count: '**Zähle deine Punkte:** die Augen, dazu **1 für jeden Boost**, den du hast. [smash_ruling] *Die Boosts
      werden nicht verbraucht.*'
    spend: '**Zähle deine Punkte:** die Augen, dazu **1 für jeden Boost**, den du jetzt freiwillig abgibst.'
    changes: Dazu kommen dein Treibstoff und jedes Plus oder Minus, das Karten für diese Fahrt bewirken. Weniger
      als 0 gibt es nicht.
    drive: '**Fahre** in Pfeilrichtung. Die Zahl auf einem Feld ist der Preis, um **hineinzufahren**. Bezahle Feld
      für Feld, solange die Punkte reichen; der Rest verfällt. [smash_ruling] *Du darfst nicht früher halten. Autos
      teilen sich Felder und überholen frei.*'
    pit: '**Nimm** [smash_boost] 1 Boost und [smash_card] 2 Boxenkarten für jeden gelben Boxenstopp, in den du fährst,
      auch beim Durchfahren. Du darfst sie noch in diesem Zug spielen.'
    bare_pit: '**Nimm** [smash_boost] 1 Boost für jeden gelben Boxenstopp, in den du fährst, auch beim Durchfahren.'
    stuck: '**Festgefahren?** Kommst du kein einziges Feld voran, ziehe eine [smash_breakdown] Pannenkarte und führe
      sie aus.'
    no_breakdown: '**Festgefahren?** Kannst du das nächste Feld nicht bezahlen, bleibst du stehen.'
    rulings:
      gains: Was du unterwegs bekommst, verlängert die laufende Fahrt nicht.
      paid: Boosts, die du für einen Drift bezahlt hast, zählen für diese Fahrt nicht mehr.
      pending: Änderungen deiner nächsten Fahrt addieren sich und sind danach verbraucht, auch wenn du stehen bleibst.
      empty: Musst du von einem leeren Stapel ziehen, mische seine Ablage zu einem neuen. Ohne Ablage ziehst du
        nichts.
      discard: Du darfst eine Karte ohne Wirkung spielen. Anders wirst du freiwillig keine los.
      tokens: Ist der Marker für eine Karte aufgebraucht, kannst du sie nicht spielen. Eine Panne wird dann nur
        abgeworfen.
  spaces:
    title: Sonderfelder
    pit: Jedes Mal, wenn du hineinfährst, bekommst du 1 Boost und 2 Boxenkarten. Ab dem Ende von Runde 1 gilt das
      auch für den Start.
    bare_pit: Jedes Mal, wenn du hineinfährst, bekommst du 1 Boost. Ab dem Ende von Runde 1 gilt das auch für den
      Start.
    accelerator: Beginnt deine Fahrt hier, darfst du gratis driften.
    no_turbo: Beginnt deine Fahrt hier, bringen Boosts keine Punkte. Einen Drift darfst du trotzdem bezahlen.
    turret: Beendest du hier deinen Zug, verlierst du je Turm 1 Boost. [smash_ruling] *Das gilt schon im Zug der
      Ankunft.*
    shortcut_name: Abkürzung
    shortcut: Führt ein Pfeil über den Rand der Hauptstrecke, darfst du ihm in die Nebenstraße folgen. [smash_ruling] *Die
      Punkte müssen für ihr erstes Feld reichen. Du musst nie abbiegen, selbst wenn du dann festsitzt.*
    dead_end_name: Sackgasse
    dead_end: Die Sperre schließt sie. Mit der Rampe führt ihr letztes Feld zum Landefeld. [smash_ruling] *Es kostet
      so viel wie sonst.*
  attack:
    title: Angreifen
    any: Ab deinem zweiten Zug darfst du nach der Fahrt eine [smash_weapon] Waffe gegen einen beliebigen Gegner
      spielen. [smash_ruling] *Die Entfernung ist egal.*
    near: Ab deinem zweiten Zug darfst du nach der Fahrt eine [smash_weapon] Waffe gegen einen Gegner spielen, der
      bis zu **{weapon_range}** vor oder hinter dir steht. Runden zählen dabei nicht.
    roll: Wirf einen Würfel. **Du triffst, wenn du mindestens seine** [smash_armour] **Panzerung würfelst**; führe
      dann die Karte aus. [smash_ruling] *Pro Zug spielst du eine Waffe, auch nach einer Panne. Verfehlt sie, ist
      sie trotzdem weg.*
    shield: '**Schilde** spielst du im Zug eines Gegners; sie verbrauchen Boosts. [smash_house] *Ein Schild wehrt
      einen Treffer nach dem Wurf ab und zählt bei niemandem zu den Karten des Zugs.*'
    mine: '**Minen** legst du auf ein Feld, in das du in diesem Zug gefahren bist, auch auf dein jetziges. Es kostet
      **{mine_cost}**, bis ein Auto hineinfährt und die Mine damit entfernt. [smash_ruling] *Eine Mine ist deine
      Waffe in diesem Zug und braucht keinen Wurf.*'
    knock: '**Zurückgeworfen?** Zähle Felder, nicht Punkte. Landest du auf einem Boxenstopp, bedienst du dich dort.
      Landest du auf einer Mine, entfernst du sie.'
    rulings:
      mine: Deine eigene Mine kostet dich so viel wie alle anderen. Ein Feld fasst eine Mine und behält seine Zeichen.
        Wer nicht gefahren ist, legt keine.
      knock: Beim Zurückwerfen zählt nur das Feld, auf dem du landest. An einer Einmündung geht es auf der Hauptstrecke
        zurück, auf einer Abkürzung entlang der Abkürzung.
      start: Landest du auf dem Start, behältst du die Runde; fällst du hinter ihn zurück, verlierst du sie wieder.
        In Runde 1 bleibst du am Start stehen und bekommst nichts.
      steal: Ein Gegner verliert gestohlene Boosts auch dann, wenn du keinen Platz dafür hast.
  end:
    title: Zug beenden
    text: Für jeden [smash_turret] Turm auf deinem Feld verlierst du 1 Boost. Dann ist dran, wer links von dir sitzt.
    plain: Nun ist dran, wer links von dir sitzt.
  win:
    title: Spielende
    laps: Jedes Mal, wenn du auf das Startfeld fährst, rückt dein Rundenzähler weiter.
    at_once: '**Wer zuerst {laps} schafft, gewinnt.** [smash_ruling] *Dazu genügt es, auf das Startfeld zu fahren.
      Das Rennen endet sofort.*'
    round: Hat ein Auto **{laps}** geschafft, spielt weiter, bis alle so viele Züge hatten wie die Person, die begonnen
      hat. Autos im Ziel sind aus dem Spiel. **Alle im Ziel teilen sich den Sieg.**
    places: '[smash_ruling] *Die Übrigen werden nach ihrem billigsten Weg ins Ziel platziert, zu den gedruckten
      Preisen. Bei Gleichstand teilen sie den Platz.*'
  examples:
    move_topic: eine Fahrt
    drift_topic: ein Drift
    attack_topic: ein Angriff
    ramp_topic: die Rampe abzählen
    roll: '{first} würfelt eine **{roll}**.'
    fuel: 'Sie spielt **{card}**: **+{amount}**.'
    held: 'Sie hat {boosts}: **+{amount}**.'
    spent: 'Sie gibt {boosts} ab: **+{amount}**.'
    paid: '{first} zahlt {drift_cost} für einen Drift und würfelt **{roll}** und **{other}**.'
    free: '{first} driftet gratis und würfelt **{roll}** und **{other}**.'
    total: Das macht **{points}**.
    drives: Sie fährt {spaces} weit und zahlt {costs}.
    rest: Das nächste Feld kostet {cost}, sie hat aber nur noch {left} und bleibt stehen.
    exact: Damit sind alle Punkte verbraucht.
    stuck: Das nächste Feld kostet {cost}, also sitzt sie fest.
    pit: Unterwegs bedient sie sich am Boxenstopp.
    where: 'Sie beginnt links, auf Teil {tile} von „{circuit}“. Unter jedem Feld: die übrigen Punkte.'
    left: 'Sie beginnt links. Unter jedem Feld: die übrigen Punkte.'
    attack: '{first} spielt **{card}** gegen {second}, dessen Fahrzeug **{vehicle}** Panzerung **{armour}** hat.
      Sie würfelt eine **{armour}**: Treffer! Mit {less} oder weniger hätte sie verfehlt.'
    ramp: Auf „{circuit}“ kostet die Hauptstrecke nach der Gabelung {costs}. Das letzte dieser Felder ist das Landefeld.
    sums: 'Unter jedem Feld: die Summe bis dorthin.'
  circuits:
    title: Die Kurse
    intro: Jeder Plan zeigt die Teile, den [smash_flag] Start und die Fahrtrichtung. Sechs Teile passen zu zwei
      Personen, vier zu einem vollen Tisch. [smash_house] *Teile und Kurse sind eigene Entwürfe.*
    facts: Teile {tiles}. Start auf {start}. Eine Runde hat {spaces} und kostet {points}.
    board: Eine Runde hat {spaces} und kostet {points}.
    ramp: '[smash_ramp] Die Rampe führt in den Kreis.'
    no_entry: '[smash_no_entry] Die Sackgasse ist gesperrt.'
    own: Einen eigenen Kurs legen
    four: '**Wählt Teile.** Vier Kurven in derselben Richtung ergeben einen Ring. Die Kurven sind {corners}.'
    six: Für sechs Teile legt ihr Kurve, Kurve, Gerade und dasselbe noch einmal. Die Geraden sind {straights}.
    join: '**Legt sie aneinander.** Dreht jedes Teil so, dass die Pfeile von einem zum nächsten führen, bis sich
      der Ring schließt.'
    start: '**Wählt einen Boxenstopp** der Hauptstrecke als Start und Ziel und legt die Flaggen dazu.'
    dead_end: '**Gibt es eine Sackgasse**, einigt euch, ob ihr sie mit der Sperre schließt oder mit der Rampe öffnet.'
    ramp_title: Die Rampe
    count: Die Rampe führt **{ramp} Punkte** weit, aufgerundet. [smash_ruling] *Zählt die Preise der Hauptstrecke
      nach der Gabelung zusammen. Das erste Feld, bei dem die Summe {ramp} erreicht, ist das ganze Rennen lang das
      Landefeld. Ein Sprung über den Start zählt die Runde und kann das Rennen entscheiden; übersprungene Felder
      bringen nichts.*
  cards:
    title: Die Karten
    key: '[smash_original] ist eine Karte des Originalspiels, [smash_house] eine eigene Karte oder ein Originalname
      mit eigenem Effekt. Die Anzahl jeder Karte ist eine Hausregel.'
    pitstop: Boxenkarten
    breakdown: Pannenkarten
    vehicles: Fahrzeuge
    card: Karte
    when: Wann
    effect: Wirkung
    armour: Panzerung
    ability: Fähigkeit
    permanent: Eine dauerhafte Panne bleibt für immer aus dem Stapel, sobald sie gewirkt hat. Strahlung auf einem
      Feld ohne Turbo oder ein dritter Turm auf einem Feld wird nur abgeworfen. [smash_ruling] *Ein gedruckter Turm
      zählt mit. Die Panzerung sinkt jeweils um 1. Eine Panne, die dein Fahrzeug nicht trifft, wird abgeworfen.*
    rulings:
      leaves: Eine Karte verlässt deine Hand, bevor du mit ihr ziehst oder suchst, und kommt erst danach auf die
        Ablage.
      search: Gesucht wird nur im Stapel, und vielleicht findest du nichts.
      set_die: Zwei Karten, die einen Würfel festlegen, legen beide Würfel eines Drifts fest.
      after: Eine Karte mit „Nach dem Wurf“ darfst du vom Wurf für die Fahrt bis zum Ende deines Zugs spielen.
  variants:
    title: Varianten
    intro: Einigt euch vor dem Rennen auf eine Variante. Sie geht diesen Regeln und den Kartentexten vor.
    in_force: Dieses Spiel ist mit dieser Variante gedruckt.
    same: Sie ändert nichts.
    vehicle: '**{name}** hat [smash_armour] Panzerung **{armour}**.'
    without: 'Lasst weg: {names}.'
  options:
    laps: Ein Rennen geht über **{laps}**.
    hand_limit: Du hast höchstens **{hand_limit}** auf der Hand.
    starting_hand: Alle bekommen zu Beginn **{starting_hand}**.
    cards_per_turn: Du spielst höchstens **{cards_per_turn}** pro Zug.
    boost_limit: Du hast höchstens **{boost_limit}**.
    drift_cost: Ein Drift kostet **{drift_cost}**.
    mine_cost: Ein Feld mit einer Mine kostet **{mine_cost}**.
    weapon_range:
      'on': Waffen reichen **{weapon_range}** nach vorn oder hinten. Für Minen gilt das nicht.
      'off': Waffen reichen **beliebig weit**.
    spend_boosts:
      'on': Nach dem Wurf wählst du, wie viele Boosts ihr +1 geben. **Diese sind verbraucht.**
      'off': Jeder Boost gibt +1 und wird **nicht verbraucht**.
    finish_round:
      'on': '**Die letzte Spielrunde wird zu Ende gespielt.** Alle im Ziel teilen sich den Sieg.'
      'off': Das Rennen **endet sofort**, wenn ein Auto im Ziel ist.
  aid:
    title: Spielhilfe
    goal: Wer zuerst **{laps}** schafft, gewinnt.
    drift: '**Driften?** Zahle [smash_boost] {drift_cost} für zwei Würfel.'
    roll: '**Würfeln**, dann [smash_fuel] Treibstoff spielen.'
    bare_roll: '**Würfeln.**'
    count: '**Punkte** = Augen + Boosts ± Karten.'
    spend: '**Punkte** = Augen + abgegebene Boosts ± Karten.'
    drive: '**Fahren** und jedes Feld bezahlen, in das du fährst.'
    stuck: '**Kein Feld geschafft?** Ziehe eine [smash_breakdown] Panne.'
    attack: Eine [smash_weapon] Waffe, nicht im ersten Zug. Du triffst, wenn du mindestens die [smash_armour] Panzerung
      würfelst.
    timing: Wann du Karten spielst
    limits:
      cards_per_turn:
        one: Karte pro Zug
        other: Karten pro Zug
      hand_limit:
        one: Handkarte
        other: Handkarten
      boost_limit:
        one: Boost höchstens
        other: Boosts höchstens
      laps:
        one: Runde zum Sieg
        other: Runden zum Sieg
    mine: Dieses Feld kostet {mine_cost}, bis ein Auto hineinfährt.
