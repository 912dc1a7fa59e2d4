title: "Testbericht: {name}"
method: >-
  **Hier haben Bots gespielt, keine Menschen:** {games} Partien auf {sections}, gespielt von {bots}. Regeln: {rules}.
  Startwert {seed}, Fassung {fingerprint}. In Klammern stehen 95-%-Intervalle.
default_rules: die Grundregeln
findings:
  heading: Befunde
  none: Nichts fällt über den Stichprobenfehler hinaus auf.
  too_few: Weniger als {games} Partien wurden beendet. Das ist für ein Urteil zu wenig.
  try: "**Vorschlag:** {advice}"
  serious: Schwerwiegend
  mend: Verbesserungswürdig
  remark: Hinweis
  stalls: "{share} der Partien enden nie. Die erste war Partie {game} auf {section}."
  too_long: Eine Partie dauert {minutes} Minuten, und kaum eine Runde sitzt länger als {limit}.
  too_short: Eine Partie ist nach {minutes} Minuten vorbei, kaum länger als der Aufbau.
  unfair_seats: >-
    Die Plätze sind nicht fair. Platz {best} gewinnt {best_rate} der Partien, Platz {worst} nur {worst_rate}:
    ein Abstand von {gap} Punkten.
  settled_early: Wer gewinnt, liegt schon nach {share} der Partie endgültig vorn.
  few_lead_changes: Die Führung wechselt nur {changes} Mal pro Partie.
  few_comebacks: Wer zur Halbzeit hinten liegt, gewinnt nur {share} der Partien.
  little_skill: >-
    Können lohnt sich kaum. Der Bot {bot} gewinnt {share} gegen {field}, und schon der Zufall brächte ihm {fair}.
seats:
  heading: Sitzplätze
  text: Platz 1 beginnt. Die Siegquoten des besten und des schlechtesten Platzes liegen **{gap}** Punkte auseinander.
  seat: Platz {seat}
  bot: Bot
  win_rate: Siegquote
  caption: Siegquoten. Die gestrichelte Linie ist der faire Anteil.
length:
  heading: Spieldauer
  text: >-
    Eine Partie dauert **{rounds}** Runden. Bei {seconds} Sekunden pro Zug, ausgesetzte Züge mitgezählt, sind das
    **{minutes}** Minuten. Partien ohne Ende: {stalled}.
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
  rung: "{bot} gegen {field}"
replay:
  title: "{name}, Partie {game}"
  method: Eine Partie unter Bots. Startwert {seed}, Fassung {fingerprint}.
