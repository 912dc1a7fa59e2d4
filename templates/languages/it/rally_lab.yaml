stage: "Tappa {number}: {name}"
dot: "{road}, casella {number}"
and_more: "{names} e altre {more}"
stages:
  heading: Tappe
  stage: Tappa
  steps: Passi
  rounds: Giri di tavolo
  chips: Gettoni posati
  opener: Vinta da chi tira per primo
  note: "Oltre la linea tratteggiata ({share}) una tappa è una processione: chi parte davanti ci resta."
profile: "**Turni che un pilota perde** a ogni CP e a ogni ostacolo, dalla partenza all’arrivo."
heat:
  waiting: "**Attese:** turni a partita trascorsi fermi, aspettando il tiro esatto o su un ostacolo."
  jams: "**Ingorghi:** movimenti a partita accorciati da una pedina ferma qui."
  chips: "**Gettoni** posati qui in una partita."
  detours: "**Deviazioni:** passi a partita su questa casella che non sono nel roadbook."
  hottest: " Il massimo è a {place}: {figure}."
cps: {cp: CP, for_roll: Turni in attesa del tiro, in_queue: Turni in coda, lost_by: Piloti che lo perdono}
roads:
  board: Il tabellone
  none: Ogni strada è stata percorsa in almeno una partita.
  dashed:
    one: "Nessun bot ha percorso **la strada tratteggiata**, che può comunque trarre in inganno le persone: {roads}."
    other: "Nessun bot ha percorso **le {count} strade tratteggiate**, che possono comunque trarre in inganno le persone: {roads}."
lost:
  entry: Nota
  place: Luogo
  times: Volte
  key: La fascia grigia è il percorso. Più un disco è grande e scuro, più spesso qualcuno si è perso lì.
replay:
  key: >-
    La fascia grigia è il percorso. Sui punti neri è finito un turno, sul disco grande la tappa. Una croce è un gettone,
    cerchiato nel colore di chi l’ha posato.
  winner: "**Il posto {seat}** vince la tappa. Punti: {points}."
  scored: "**Posto {seat}.** Punti: {points}."
  stalled: "**Posto {seat}.** La tappa non finisce mai."
findings:
  also: "Lo stesso vale per: {stages}."
  cp_bottleneck:
    text: Nella tappa «{stage}» il CP presso {place} è un collo di bottiglia. Ogni pilota vi perde {turns} turni.
    advice: "Allontana quel CP dalla partenza, perché il gruppo vi arrivi già sgranato, oppure imposta single_die: approach."
  cp_often_lost:
    text: "Nella tappa «{stage}» molti piloti perdono il CP presso {place}: {share}."
    advice: "Dai a quel CP una seconda strada, oppure imposta chip_on_cp: false. Con overshoot: pass, torna a wait."
  dear_hazard:
    text: Nella tappa «{stage}» l’ostacolo presso {place} costa a ogni pilota {turns} turni.
    advice: Allontanalo dalle caselle in cui i piloti fanno la coda, oppure riduci dune_turns o blue_turns.
  long_detours:
    text: Nella tappa «{stage}» ogni pilota fa {steps} passi di deviazione, e l’intera tappa ne ha solo {length}.
    advice: Aggiungi una via più breve attorno a {place}, dove si posano più gettoni.
  few_chips:
    text: Nella tappa «{stage}» si posano solo {chips} gettoni a partita, quindi i blocchi contano poco.
    advice: Aggiungi strade laterali di qualche passo più lunghe del percorso accanto. forge preview mostra quanto costa un gettone a ogni inseguitore.
  procession:
    text: "La tappa «{stage}» è una processione. Vittorie di chi tira per primo: {share}."
    advice: "Esegui forge mend: mette ostacoli dove chi è in testa può fermarsi ed essere superato, e sposta i CP. Cambiare una regola, come overtaking: free, è l’ultima risorsa."
  long_stage:
    text: La tappa «{stage}» dura {times} volte le altre, contando i turni.
    advice: Togli uno dei suoi CP, oppure accorcia il percorso o le deviazioni.
  idle_roads:
    text: "Una parte delle strade ({share} della lunghezza totale) non è mai stata percorsa: {roads}."
    advice: Fai passare di lì una tappa con forge suggest, oppure togli quelle che non ingannano nessuno e risparmia carta.
