title: Roadbook
advice:
  uncut: Eines pro Person. Mehrere Seiten der Reihe nach zusammenheften.
  cut: Eines pro Person. Die Seiten auseinanderschneiden und der Reihe nach heften.
cap: GAP
north: N
square: Planquadrat **{square}**
here: hier
wait: "[rally_wait]{turns}"
page: Roadbook, Seite {number}
control:
  start: "**Start {number}**"
  finish: "**Ziel {number}**"
  cp: "**CP {number}**"
keep:
  left: "**Links** halten"
  right: "**Rechts** halten"
  middle: "**Mittlerer** Weg"
  wider: "**Flacher** abbiegen"
  sharper: "**Schärfer** abbiegen"
next:
  one: "Nächster Eintrag nach **1 Feld**"
  other: "Nächster Eintrag nach **{count} Feldern**"
facts: {stage: Etappe, length: Felder, page: Seite}
cells: {distances: Gesamt · Teil · Rest, direction: Richtung, signs: Hinweise}
lexicon:
  title: Zeichenerklärung
  take: Dein Weg
  other: Falscher Weg
  cap: Kompasskurs deines Wegs
  to_go: Felder bis zum Etappenziel
  close: Einträge dicht hintereinander
  ahead: Felder nach diesem Eintrag
  turns: So oft setzt du dort aus
  hazard: "{name} [rally_wait]{turns}"
  danger: Gefahr (ohne Folgen im Spiel)
  note: Hinweis unterwegs
  landmark: Wegmarke
