game: Rallye Raid
stage: Tappa {number}
dots: {one: "{count} casella", other: "{count} caselle"}
codes: Tabellone {board} · Tappe e regole {rules}
supplies:
  dice: "**Due dadi**"
  pencils: Una **matita** per giocatore
  pawns: Due piccole **pedine** a testa, oppure quelle di carta
  pawns_and_chips: Due piccole **pedine** a testa e **gettoni** per i blocchi, oppure quelli di carta
  tools: "**Forbici** e **colla stick**"
score: {gap: Distacco, penalty: Penalità CP, points: Punti, total: Totale, rank: Posizione}
card:
  title: Bordkarte
  advice: Le tabelle di marcia dei piloti. Ritagliale e ristampale per ogni rally.
  driver: Pilota
  carried: Riporto
  cp: CP {number}
  chip: Gettone
  notes: Appunti
  reminder:
    charged: "**Distacco:** caselle all’arrivo. **Penalità CP:** {penalty} per ogni CP non timbrato. **Punti:** la loro somma. Vince chi ne ha meno."
    free: "**Distacco:** caselle all’arrivo. **Penalità CP:** {penalty} per ogni CP perso, non per quelli davanti a te. **Punti:** la loro somma."
sheet:
  title: Foglio segnapunti
  advice: Uno per tutto il tavolo, come ricordo o per un playtest.
  track: Rally
  code: Tappe e regole
  date: Data
  players: Giocatori
  variant: Variante
  noted_by: Compilato da
  seat: Posto {number}
  minutes: Minuti
  options: {title: Opzioni di gioco, hint: Segnate quelle che avete usato davvero.}
  points: {title: Punti di tappa, hint: "Posti nell’ordine di gioco della prima tappa: comincia il posto 1. Scrivete i nomi in alto."}
  lost:
    title: Dove ci si è persi
    hint: Indicate la nota del roadbook con il suo totale.
    stage: Tappa
    entry: Nota
    seat: Posto
    why: Che cosa ha tratto in inganno
  remarks: {title: Osservazioni, hint: "Che cosa ha divertito, che cosa ha annoiato, quale regola avete dovuto rileggere?"}
aids:
  title: Promemoria e segnalini
  advice: Taglia lungo i segni. Ogni giocatore prende un promemoria.
  order: Ordine
  place: Ordine di gioco {number}
  hourglass: Clessidra
pieces:
  title: Pedine e gettoni
  advice: Servono solo se non ne hai di tuoi. Ritagliali e piega ogni pedina a tenda.
  pawn: Pedina {number}
  chip: Gettone {number}
  steps: "**Come piegare una pedina**\n**1.** Ritaglia la striscia.\n**2.** Piegala all’indietro lungo i tre tratteggi.\n**3.** Incolla le alette bianche una sull’altra."
