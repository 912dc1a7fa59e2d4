game: Rallye Raid
stage: Etappe {number}
dots: {one: "{count} Feld", other: "{count} Felder"}
codes: Spielplan {board} · Etappen und Regeln {rules}
supplies:
  dice: "**Zwei Würfel**"
  pencils: Ein **Stift** pro Person
  pawns: Je zwei kleine **Spielfiguren**, oder ihr nehmt die aus Papier
  pawns_and_chips: Je zwei kleine **Spielfiguren** und **Chips** für Blockaden, oder ihr nehmt die aus Papier
score: {gap: Rückstand, penalty: CP-Strafe, points: Punkte, total: Gesamt, rank: Platz}
card:
  title: Bordkarte
  advice: Die Wertungskarten. Auseinanderschneiden und für jede Rallye neu drucken.
  driver: Name
  carried: Übertrag
  cp: CP {number}
  chip: Chip
  notes: Notizen
  reminder:
    charged: "**Rückstand:** Felder bis zum Ziel. **CP-Strafe:** {penalty} je CP ohne Stempel. **Punkte:** beides zusammen. Die wenigsten gewinnen."
    free: "**Rückstand:** Felder bis zum Ziel. **CP-Strafe:** {penalty} je verlorenem CP, nicht für CPs vor dir. **Punkte:** beides zusammen."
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
  options: {title: Regeloptionen, hint: "Kreuzt an, was ihr wirklich gespielt habt."}
  points: {title: Etappenpunkte, hint: "Sitze in der Zugfolge der ersten Etappe: Sitz 1 hat begonnen. Oben die Namen eintragen."}
  lost:
    title: Wo sich jemand verfahren hat
    hint: Den Roadbook-Eintrag mit seiner Gesamtdistanz angeben.
    stage: Etappe
    entry: Eintrag
    seat: Sitz
    why: Was in die Irre geführt hat
  remarks: {title: Bemerkungen, hint: "Was hat Spaß gemacht, was zog sich, welche Regel musstet ihr nachlesen?"}
pieces:
  title: Figuren und Chips
  advice: Nur nötig, wenn ihr keine eigenen Figuren oder Chips habt. Ausschneiden und jede Figur zu einem Zelt falten.
  purpose: "Du hast zwei Figuren: eine für den Spielplan und eine als Merker im Roadbook."
  steps: "**So faltest du eine Figur**\n**1.** Den Streifen ausschneiden.\n**2.** An allen drei Strichlinien nach hinten falten.\n**3.** Die weißen Laschen aufeinanderkleben."
