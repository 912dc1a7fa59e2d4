title: Blatt der Rennleitung
advice: Zeigt alle Strecken. Verdeckt bereitlegen und nur im Streitfall umdrehen.
face_down: "Blatt der Rennleitung: bitte verdeckt halten"
purpose: >-
  Es verrät die Strecken. Darum sieht nur eine Person nach, und nur im Streitfall.
  Die Zahlen sind **Streckenfelder**, wie im Roadbook vom Start aus gezählt.
by_pursuer: >-
  Die Tabellen zeigen, wie viele Schritte **ein einzelner Chip** kostet, je nachdem, wo der Verfolger steht. Wer die
  Abzweigung hinter sich hat, muss zurück: **+3…+9** steigt mit jedem Feld um 2. Die Kreuzungen einer Umfahrung sind mit
  Feld oder Planquadrat genannt. Bei mehreren Chips entscheiden die Regeln.
lost: {one: "**{cps} verloren**", other: "**{cps} verloren**"}
named_stage: "Etappe {number}: {name}"
columns: {chip: Chip, pursuer: "Verfolger auf Feld: Umweg", detour: Umfahrung, place: Ort, node: Kennung, landmark: Wegmarke}
barred: "Verboten: keine Umfahrung."
barred_cp: Auf einem CP verboten.
side_road: Nebenweg
unplaced: Namen und Wegmarken, für die auf dem Spielplan der Platz fehlt
key:
  costly: Kostet immer {cost} oder mehr
  depends: Je nach Standort
  cheap: Immer unter {cost}
  gift: Immer ein Geschenk
  barred: Chip verboten
