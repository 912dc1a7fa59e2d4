title: Blatt der Rennleitung
advice: Es zeigt alle Strecken. Verdeckt bereitlegen und nur bei Streitfällen umdrehen.
face_down: "Blatt der Rennleitung: verdeckt halten"
purpose: >-
  Es verrät die Strecken. Darum schaut nur eine Person nach, und nur bei Streitfällen.
  Zahlen sind **Positionen**: die Schritte ab dem Start, wie im Roadbook.
chip_rule: >-
  Die Tabellen gelten für **einen Chip** und eine Figur am Start. Bei mehreren Chips muss jeder Figur ein Weg
  ins Ziel bleiben. Ein Umweg hat möglichst wenige Schritte abseits der Strecke, dann möglichst wenige insgesamt.
named_stage: "Etappe {number}: {name}"
columns: {chip: Chip auf, extra: Mehr Schritte, lost: Verloren, detour: Umweg, place: Ort, node: Kennung, landmark: Wegmarke}
barred: "Nicht erlaubt: Es bliebe kein Umweg."
barred_cp: Auf einem CP nicht erlaubt.
side_road: Nebenweg
unplaced: Namen und Wegmarken, für die auf dem Spielplan der Platz fehlt
key:
  costly: Ein Chip kostet {cost} oder mehr
  depends: Je nach Standort des Verfolgers
  cheap: Er kostet weniger
  gift: "Geschenk: Der Umweg ist kürzer"
  barred: Kein Chip erlaubt
