game: Rallye Raid
stage: Etappe {number}
dots: {one: "{count} Feld", other: "{count} Felder"}
codes: Spielplan {board} · Etappen und Regeln {rules}
supplies:
  dice: "**Zwei Würfel**"
  pencils: Ein **Stift** pro Person
  pawns: Pro Person zwei kleine **Spielfiguren** (oder die aus Papier)
  pawns_and_chips: Pro Person zwei kleine **Spielfiguren**, dazu **Blockadechips** (oder die aus Papier)
  tools: "**Schere** und **Klebestift**"
score: {gap: Rückstand, penalty: CP-Strafe, points: Strafpunkte, total: Gesamt, rank: Platz}
card:
  title: Bordkarte
  advice: Auseinanderschneiden. Für jede Rallye neu drucken.
  driver: Name
  carried: Übertrag
  cp: CP {number}
  chip: Chip
  notes: Notizen
  reminder:
    charged: "**Rückstand:** Felder bis zum Etappenziel. **CP-Strafe:** {penalty} je CP ohne Stempel. **Strafpunkte:** beides zusammen. Wer die wenigsten hat, gewinnt."
    free: "**Rückstand:** Felder bis zum Etappenziel. **CP-Strafe:** {penalty} je verlorenem CP. **Strafpunkte:** beides zusammen. Wer die wenigsten hat, gewinnt."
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
  points: {title: Strafpunkte, hint: "Sitze in der Zugfolge der ersten Etappe: Sitz 1 hat begonnen. Oben die Namen eintragen."}
  lost:
    title: Wo sich jemand verfahren hat
    hint: Den Roadbook-Eintrag mit seiner Gesamtdistanz angeben.
    stage: Etappe
    entry: Eintrag
    seat: Sitz
    why: Was in die Irre geführt hat
  remarks: {title: Bemerkungen, hint: "Was hat Spaß gemacht, was zog sich, welche Regel musstet ihr nachlesen?"}
aids:
  title: Spielhilfen und Marker
  advice: An den Marken schneiden. Jede Person bekommt eine Spielhilfe.
  order: Zugfolge
  place: Zugfolge {number}
  hourglass: Sanduhr
pieces:
  title: Spielfiguren und Chips
  advice: "Falls eigene fehlen: ausschneiden und die Spielfiguren zu Zelten falten."
  pawn: Spielfigur {number}
  chip: Blockadechip {number}
  steps: "**So faltest du eine Spielfigur**\n**1.** Den Streifen ausschneiden.\n**2.** An allen drei Strichlinien nach hinten falten.\n**3.** Die weißen Laschen aufeinanderkleben."
