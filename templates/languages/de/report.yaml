title: "Testbericht: {name}"
method: >-
  **Hier haben Bots gespielt, keine Menschen:** {games} Partien auf {sections}, gespielt von {bots}. Regeln: {rules}.
  Startwert {seed}, Fassung {fingerprint}. Fehlerbalken und Klammern zeigen 95-%-Intervalle. Die Zahlen sind so
  genau, wie die Partien es hergeben.
default_rules: die Grundregeln
verdict:
  run: "**Nächster Schritt:** {command}"
  fair:
    headline: Ein faires Spiel
    text: Bei {players} Spielern liegen die Siegquoten der Plätze höchstens {bound} Punkte auseinander, und auch sonst fällt nichts auf.
  fair_but:
    headline: {one: Ein faires Spiel mit einem Befund, other: "Ein faires Spiel mit {count} Befunden"}
    text: Bei {players} Spielern liegen die Siegquoten der Plätze höchstens {bound} Punkte auseinander.
  unfair:
    headline: Noch kein faires Spiel
    text: Bei {players} Spielern hängt zu viel davon ab, wer zuerst zieht. Bessere die Strecke nach, bevor du sie druckst oder eine Regel änderst.
  too_close:
    headline: Zu knapp für ein Urteil
    text: Der beste und der schlechteste Platz liegen {low} bis {high} Punkte auseinander, fair sind bis zu {bound}. Mehr Partien können es klären.
  not_judged:
    headline: Kein Urteil über die Fairness
    text: Fairness zeigt sich erst ab zwei Spielern und mit demselben Bot auf jedem Platz.
  too_few:
    headline: Zu wenige Partien für ein Urteil
    text: Weniger als {games} Partien wurden beendet. Die Zahlen unten sind nur ein erster Eindruck.
  stalls:
    headline: Manche Partien enden nie
    text: Solange das so ist, wird kein Spiel gedruckt. Der erste Befund sagt, wo sie stecken bleiben.
findings:
  heading: Befunde
  try: "**Vorschlag:** {advice}"
  any_advice: Ändere die Strecke oder ihre Regeloptionen und stelle die Fassungen mit forge compare nebeneinander.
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
  tile: Punkte Siegquote trennen den besten vom schlechtesten Platz. Fair sind bis zu {bound}.
  seat: Platz {seat}
  caption: Siegquoten. Die gestrichelte Linie ist der faire Anteil.
length:
  heading: Spieldauer
  tile: Minuten bei {players} am Tisch.
  chart: Partien nach ihrer Rundenzahl, im Mittel {rounds}. Ein Zug zählt {seconds} Sekunden.
drama:
  heading: Spannung
  tile: Führungswechsel pro Partie.
  text: Die Führung wechselt **{changes}** Mal pro Partie, gemessen nach jeder Runde.
  settled: Anteil der Partie, nach dem der Sieger endgültig vorn liegt
  comebacks: Partien, die der Letzte der Halbzeit gewinnt
skill:
  heading: Können
  tile: gewinnt der Bot {bot} gegen {field}. Der Zufall allein brächte {fair}.
  matter: "**Entscheidungen zählen.** Der Bot {bot} gewinnt {share} gegen {field}. Der Zufall allein brächte ihm {fair}."
  matter_little: "**Entscheidungen zählen ein wenig.** Der Bot {bot} gewinnt {share} gegen {field}. Der Zufall allein brächte ihm {fair}."
  no_edge: "**Abwägen bringt keinen Vorteil.** Der Bot {bot} gewinnt {share} gegen {field}, und schon der Zufall brächte ihm {fair}."
  cannot_tell: "**Ob Entscheidungen zählen, zeigen diese Partien nicht.** Der Bot {bot} gewinnt {share} gegen {field}. Der Zufall allein brächte ihm {fair}."
  deep: "Weiter zu denken lohnt sich: {bot} spielt jede Wahl durch und gewinnt {share} gegen {field}."
  shallow: "Jede Wahl durchzuspielen zeigt keinen Vorteil gegenüber {field}: {bot} gewinnt dort {share}."
  ask: "Ein Bot, der weiter denkt, findet vielleicht mehr: Probier es mit --expert."
  text: Jeder Bot spielt reihum auf jedem Platz gegen lauter schwächere.
  rung: "{bot} gegen {field}"
replay:
  title: "{name}, Partie {game}"
  method: Eine Partie unter Bots. Startwert {seed}, Fassung {fingerprint}.
lost:
  title: "Wo sich jemand verfahren hat: {name}"
  method:
    one: Aus einer echten Partie der Fassung {fingerprint}.
    other: Aus {count} echten Partien der Fassung {fingerprint}.
