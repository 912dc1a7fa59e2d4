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
  front: >-
    Die meisten Drucker versetzen die Rückseite um einige Millimeter gegen die Vorderseite. Dieses Blatt misst, um wie viel.
    Drucke es **beidseitig mit 100 %** auf Normalpapier, aus demselben Fach und über dieselbe Kante wie die Karten.
    Drehe es dann um.
  back: >-
    Halte diese Seite aufrecht vor ein Fenster oder eine Lampe. Die beiden Linien der Vorderseite scheinen durch.
    Lies ab, wo die senkrechte Linie die Skala **X** kreuzt und wo die waagerechte die Skala **Y**. Jeder Strich ist 1 mm.

    Erzeuge das Spiel mit beiden Zahlen neu: Liest du +2 und −1, ergänze **--back-offset=2,-1**.
    Liest du 0 und 0, braucht dein Drucker keinen Versatz.
kit:
  opening: Drucken, schneiden, spielen
  home: >-
    Drucke auf **{paper}** mit **100 %** („Tatsächliche Größe“). Das Lineal auf jedem Blatt muss 50 mm messen.
  shop: >-
    Für die Druckerei: ein Teil pro Seite, in Originalgröße, mit 3,175 mm Beschnitt. Jede Rückseite folgt ihrer Vorderseite.
    Die Regeln haben das Format **{paper}**.
  paper: Normalpapier
  card: Karton
  sheets: {one: "{count} Blatt", other: "{count} Blatt"}
  pages: {one: "{count} Seite", other: "{count} Seiten"}
  sides:
    single: einseitig
    long: beidseitig, über die lange Kante wenden
    short: beidseitig, über die kurze Kante wenden
  supplies: Außerdem nötig
  cutting: Schneiden
  cut: >-
    Schneide von vorn entlang der dünnen grauen Linien, am besten mit Cutter und Stahllineal.
    Karton mit 200 bis 300 g/m² passt in die meisten Drucker.
  backs: Sind die Rückseiten verrutscht, drucke **calibration.pdf**. Dort steht, wie du das ausgleichst.
  fold: Falte jedes Blatt mit gestrichelter Mittellinie und klebe es zusammen. Schneide erst, wenn es trocken ist.
  none: Diese Ausgabe wird ohne Rückseiten gedruckt. Blickdichte Hüllen halten die Karten geheim.
  millimetres: "{width} × {height} mm"
  centimetres: "{width}\u00a0×\u00a0{height}\u00a0cm"
  joining: "{name}: zusammengesetzt {size}"
  join: >-
    Schneide jedes Blatt an den **durchgezogenen** Linien ab und lass die Laschen hinter den **gestrichelten** stehen.
    Beginne mit Nummer 1 im Bild. Klebe jedes weitere Blatt auf die Laschen seiner Nachbarn links und oben, sodass sich
    die Hälften der kleinen Passkreuze treffen.
  players: {one: "Für {count} Person", other: "Für {count} Personen"}
  minutes: "Etwa {count} Minuten"
  minutes_between: "{least} bis {most} Minuten"
  on_sheets: {one: "Blatt {numbers}", other: "Blatt {numbers}"}
  on_pages: {one: "Seite {numbers}", other: "Seiten {numbers}"}
  cut_folded: >-
    Schneide von vorn entlang der dünnen grauen Linien, am besten mit Cutter und Stahllineal.
    Nimm für die Blätter zum Falten Papier mit 120 bis 160 g/m²: Doppelt gelegt ist es steif genug.
    Die übrigen dürfen schwerer sein.
  folding: Zum Verstauen **falte den Plan im Zickzack** an den Nähten auf {size}.
  hinges: >-
    Für einen **festen Plan** schneide auch die Laschen ab und klebe jedes Blatt auf Pappe. Verbinde die Tafeln nur
    an den Rauten mit Klebeband: bei einer schwarzen auf der Rückseite, bei einer weißen auf der Vorderseite.
update:
  title: Was sich geändert hat
  how: Drucke auf **{paper}** mit **100 %**. Alles, was hier nicht steht, bleibt unverändert im Spiel.
  added: Hinzufügen
  replaced: Austauschen
  removed: Herausnehmen
  sheet: Blatt {number}
  page: Seite {number}
box:
  title: Schachteln
  advice: An den durchgezogenen Linien schneiden, an den gestrichelten rillen und falten, jede weiße Lasche innen ankleben.
  names: {deck: Schachtel für die Karten, pieces: Schachtel für die Kleinteile, sleeve_front: Vorderseite des Schubers, sleeve_back: Rückseite des Schubers}
  cards: {one: "{count} Karte", other: "{count} Karten"}
  pieces: Kleinteile
  holds: "**Inhalt:** {contents}"
  glue: kleben
table:
  note: >-
    Die Stapel mischen sich selbst, wenn dieser Tisch zum ersten Mal geöffnet wird. Zum Blättern zeigst du auf ein Heft
    und drückst eine Zifferntaste, „Bild auf“ oder „Bild ab“.
  points: Punkte von Sitz {seat}
