title: Regolamento
advice: Da leggere per primo. L’ultima pagina è un riepilogo da tenere sul tavolo.
rulings: Le nostre precisazioni, dove l’originale tace
where: Tappa {stage}, casella {position}.

opening:
  idea: >-
    **Un rally nel deserto per 2–8 piloti.** Il tabellone è una rete di strade e non dice quali prendere. Come un vero
    equipaggio, trovi il percorso con il **roadbook** e raccogli un timbro a ogni **controllo di passaggio (CP)**.
  aim:
    one: Quando qualcuno taglia il traguardo, ricevi punti per il distacco e per i CP mancati. **Vince chi ne ha meno.**
    other: >-
      Quando qualcuno conclude la tappa, ricevi punti per il distacco e per i CP mancati. Dopo {count} tappe
      **vince chi ne ha meno.**
  key: >-
    Il testo normale riporta le regole originali di Rallye Raid, un gioco tedesco senza mappa: il tabellone è nostro.
    I riquadri **Le nostre precisazioni** decidono ciò che l’originale lascia aperto. Anche il numero di piloti è una nostra scelta.
  options: Le opzioni di questa edizione
  unusual: "Una stella [rally_option] segna nelle regole ciò che differisce dal gioco base."
  option: "{name}: **{setting}**."

first_game:
  title: La prima partita
  advice: >-
    Correte insieme la prima tappa e annunciate ogni svolta prima di muovere. Una sola tappa basta per una partita breve.
    Con i bambini, fate finire ogni mossa alla riga successiva del roadbook: è il gioco facile dell’originale.

setup:
  title: Preparazione
  board: >-
    Stendete il **tabellone** con il nord in alto. Mettetegli accanto il **foglio del commissario**, coperto, perché
    mostra i percorsi. Servono anche due dadi e delle matite.
  hand_out: Ogni pilota prende un **roadbook**, una **Bordkarte** (la tabella di marcia) e le **due pedine** con lo stesso numero.
  chips:
    one: Prendi anche il tuo **gettone di blocco**.
    other: Prendi anche i tuoi **{count} gettoni di blocco**.
  start: >-
    Apri il roadbook alla **tappa {stage}**. La prima riga indica il riquadro del tabellone in cui si trova il suo cartello
    di partenza [rally_flag]. Metti una pedina sulla casella indicata dal cartello e l’altra su quella prima riga.
  first: Tutti tirano i dadi. **Inizia chi fa il tiro più alto**, poi si prosegue in senso orario.

reading:
  title: Trovare la strada
  idea: >-
    Le strade sono fatte di **caselle**. Resta sulla tua strada fino a un **incrocio**, dove se ne incontrano tre o più:
    lì il roadbook ti dice quale prendere. Ogni sua riga è una **nota**. Si leggono dall’alto in basso.
  row: Una nota della tappa {stage}, come appare nel roadbook.
  place: Lo stesso punto sul tabellone.
  parts:
    total: "**Totale.** Questa nota si trova sulla casella {total}, contando dalla partenza."
    partial: "**Parziale.** Le caselle dalla nota precedente: qui {partial}. Il fondo rosa segnala due note ravvicinate."
    to_go: "**Resto.** Le caselle che mancano all’arrivo: qui {to_go}. Serve per il punteggio."
    tulip: >-
      **Il disegno** mostra il punto visto dal posto di guida. **Arrivi sempre dal basso** e segui la freccia. Le strade
      chiuse da un trattino non sono le tue. I riferimenti stanno dallo stesso lato che sul tabellone. Gira il roadbook finché il disegno non è orientato
      come le strade sul tabellone.
    cap: >-
      Il **{cap}** è la rotta da questa casella alla successiva: 0° è l’alto del tabellone, 90° la destra, 180° il basso e
      270° la sinistra. Qui prosegui a {heading}°.
    signs: >-
      **Segnali** e ostacoli prima della nota successiva. **+3** vuol dire tre caselle più avanti, e [rally_wait] indica
      i turni che perdi se ti fermi lì. La legenda del roadbook spiega ogni simbolo.
  habit: >-
    **Tieni la seconda pedina sull’ultima nota raggiunta.** Il parziale della riga sotto dice quante caselle la separano
    dalla successiva. Se un incrocio arriva troppo presto o troppo tardi, hai sbagliato strada.
  entries: C’è una nota alla partenza, a ogni incrocio, a ogni CP e all’arrivo. Sui cavalcavia non si svolta.

start:
  title: "Esempio: la partenza"
  story:
    one: La tappa {stage} parte nel riquadro **{square}**, con rotta **{heading}°**; la freccina indica il nord. La nota successiva è già sulla prima casella.
    other: La tappa {stage} parte nel riquadro **{square}**, con rotta **{heading}°**; la freccina indica il nord. Segui la strada per {count} caselle, fino alla nota successiva.

lost:
  title: Perdersi
  rule: >-
    **Ti sei perso?** Chi smarrisce la strada **torna all’ultimo CP raggiunto con certezza**. Se non siete d’accordo sul
    percorso, uno di voi guarda il foglio del commissario.
  ruling: >-
    Se ti perdi, tornare indietro costa il turno. Senza timbri si torna alla partenza. Se la casella è occupata o isolata dai gettoni,
    prendi la più vicina casella libera del percorso che la precede e da cui si può raggiungere l’arrivo; se non c’è,
    resti dove sei. Un ostacolo lì non costa nulla.

turn:
  title: Il tuo turno
  idea: >-
    Alcune caselle sono **ostacoli**: le dune [rally_dune] e i segnali blu di foratura [rally_wheel], riparazione
    [rally_spanner] e rifornimento [rally_fuel]. Nel tuo turno segui questi passi.
  miss: "**Devi saltare un turno?** Se un ostacolo ti costa ancora dei turni, saltane uno ora e passa i dadi."
  roll: "**Tira i due dadi** e avanza della loro somma lungo il percorso, casella per casella."
  cp: >-
    **Fermati al prossimo CP.** Serve il **tiro esatto**: un dado, o la somma dei due, deve portarti proprio lì.
    Poi spuntalo sulla Bordkarte: è timbrato.
  traffic: "**Attento al traffico.**"
  blocked: Ogni altra pedina ti ferma sulla casella che la precede.
  taken: Se la tua ultima casella è occupata, fermati sulla prima libera che la precede, anche a costo di non muovere.
  hazards: "**Sei finito su un ostacolo?**"
  passing: Passarci sopra non costa nulla, e nemmeno restarci.
  chip: "**Posa un gettone di blocco**, se ne hai ancora e se vuoi."
  rulings:
    must_hit: Se un dado centra il CP, devi usarlo.
    finish: Per l’arrivo non serve il tiro esatto.
    start: La partenza ospita tutte le pedine e non blocca mai nessuno.
    other_cps: I CP delle altre tappe sono caselle normali.
    approach_first: Passi oltre un CP solo se nessuno dei due dadi si ferma prima.
    pass: Un CP è perso solo se la mossa, tenuto conto del traffico, finisce oltre.
    stop_and_pass: Un CP è una nota, quindi una somma troppo alta si ferma lì e lo timbra.
    entries: Ogni casella con una nota in questa tappa ferma la mossa, da qualunque direzione. Gli altri incroci no.

exact:
  title: "Esempio: il tiro esatto"
  story: Il pilota 1 è a **{distance} caselle** dal prossimo CP. Che cosa succede con questi tiri?
  sum: La somma è {sum}. **Vai sul CP** e timbra.
  die: Un dado mostra {distance}. **Vai sul CP** e timbra.
  short: La somma, {sum}, non basta. **Avanza di {sum} caselle.**
  wait: La somma, {sum}, è troppo alta e nessun dado centra. **Resta fermo.**
  pass: La somma, {sum}, è troppo alta e nessun dado centra. **Passa oltre** e perdi il CP.
  stop: La somma, {sum}, è troppo alta, ma un CP è una nota. **Fermati lì** e timbra.
  approach: La somma, {sum}, è troppo alta. **Avanza di {higher} caselle** con il dado più alto.

traffic:
  title: "Esempio: il traffico"
  hazards: >-
    Il pilota 1 ottiene {sum}. Il pilota 2 è su un ostacolo e si può sorpassare; la sua casella si conta. Il pilota 3 è su una
    casella normale e chiude la strada. Così il pilota 1 avanza solo di **{move} caselle**.
  free: >-
    Il pilota 1 ottiene {sum}, sorpassa i piloti 2 e 3 e avanza di tutte le **{move} caselle**. Si contano anche quelle occupate.

blockades:
  title: Blocchi e deviazioni
  variant_only: Questo capitolo vale per le varianti con i gettoni.
  lay: >-
    **Posa un gettone** sul percorso tra te e l’inseguitore più vicino, e spuntalo sulla Bordkarte. Resta lì fino alla
    fine della tappa.
  way_round: Il gettone deve lasciare a chi segue **un modo per aggirarlo**, per quanto lungo.
  detour: >-
    Chi segue fa una **deviazione**: cerca comunque di passare da ogni CP e torna sul percorso al più presto. Gli ostacoli
    valgono anche in deviazione.
  rulings:
    when: Lo posi alla fine del turno, che tu abbia mosso o no, ma non se hai saltato il turno o sei già arrivato.
    pursuer: >-
      L’inseguitore più vicino è il rivale con il distacco subito maggiore del tuo (vedi il punteggio). L’ultimo non ne ha
      e non può posare gettoni.
    where: >-
      Il gettone chiude la sua casella a tutti. La casella deve essere libera e non può essere la partenza né l’arrivo. Con tutti i gettoni
      posati, ogni pedina deve avere ancora una via per l’arrivo.
    way: >-
      Prendi la deviazione con meno passi non previsti dal roadbook, poi quella con meno passi in tutto. A parità scegli tu.
      Puoi fare inversione.
    goal: >-
      Un CP coperto da un gettone, o isolato dai gettoni, è perso: punta al successivo. Conta solo il CP a cui sei diretto;
      passare da uno successivo, o dall’arrivo, non ha effetto. Se sei già sulla tua nuova meta, la raggiungi al turno
      dopo, con qualunque tiro.
    oncoming: Una pedina che ti viene incontro non ti blocca. Puoi superarla o fermarti sulla sua casella.

blockade:
  title: "Esempio: un blocco"
  laid: Nella tappa {stage} il pilota 1 è arrivato alla casella {leader} e il pilota 2 è sulla {pursuer}. Il pilota 1 posa un gettone in mezzo, sulla **casella {chip}**.
  driven: >-
    Il pilota 2 deve lasciare il percorso alla casella {leaves} e lo riprende alla {returns}. I passi tra le due sono
    **{driven} invece di {direct}**.
  longer: {one: La deviazione costa **un passo** in più., other: "La deviazione costa **{count} passi** in più."}
  level: "La deviazione non è più lunga del percorso: guarda le strade laterali prima di posare un gettone."
  shorter:
    one: "È un regalo di **un passo**: guarda le strade laterali prima di posare un gettone."
    other: "È un regalo di **{count} passi**: guarda le strade laterali prima di posare un gettone."
  lost:
    one: Il pilota 2 perde anche un CP, con una penalità di {points}.
    other: Il pilota 2 perde anche {count} CP, con una penalità di {points}.
  caption: La fascia larga è il percorso. Le frecce mostrano la deviazione.
  nowhere: Le tappe di questo tabellone non lasciano quasi deviazioni, quindi potrete posare un gettone di rado.

scoring:
  title: La fine di una tappa
  write: "Poi tutti compilano la Bordkarte:"
  gap: >-
    **Distacco:** le caselle che ti mancano. Prendi il numero accanto alla bandiera [rally_chequered] nella tua ultima nota
    e togli le caselle percorse da allora.
  penalty: "**Penalità CP**, per i CP che non hai timbrato."
  points: "**Punti:** distacco più penalità. Aggiungili al tuo **totale**. Il totale più basso è in prima **posizione**."
  next: "**La tappa successiva.** Tutte le pedine vanno alla sua partenza, e ognuno apre il roadbook alla sua pagina."
  chips_back: I gettoni tornano ai proprietari.
  order:
    winner_first: Gli altri seguono in base ai punti della tappa appena conclusa, da chi ne ha meno.
    winner_last: Gli altri partono in base ai punti della tappa appena conclusa, da chi ne ha di più.
  winner: "**Dopo l’ultima tappa, vince il rally chi ha meno punti in totale.**"
  rulings:
    winner_pays: Anche chi vince la tappa paga i CP persi.
    off_route: In deviazione, il distacco è dato dai passi per tornare sul percorso, più il resto da quella casella.
    lapse: I turni ancora da saltare si annullano.
    ties: A pari punti resta l’ordine della tappa appena conclusa. Un pareggio finale è una vittoria condivisa.
    ties_reversed: Poi si inverte tutto l’ordine, pareggi compresi.

tally:
  title: "Esempio: il punteggio"
  story: La tappa {stage} finisce alla casella {length}, e il pilota 1 ci è appena arrivato.
  driver: Pilota
  position: Si trova
  unstamped: CP ancora davanti
  finish: all’arrivo
  dot: alla casella {position}
  gap: "{length} − {position} = {gap}"
  points: "{gap} + {penalty} = **{points}**"

variants:
  title: Varianti
  idea: Scegliete una variante prima di partire. Sostituisce la regola qui sopra e i numeri sugli altri fogli.
  spare_chips: Usate delle monete come gettoni in più.
  easier: Il gioco facile dell’originale
  in_force: Le regole qui sopra seguono già questa variante.

aid:
  title: Riepilogo
  parts:
    total: "**Totale:** caselle dalla partenza"
    partial: "**Parziale:** caselle dalla nota precedente"
    to_go: "**Resto:** caselle all’arrivo"
    tulip: "**Disegno:** arrivi dal basso"
    cap: "**{cap}:** la rotta sulla rosa dei venti"
    signs: "**Segnali** e ostacoli più avanti"
  start: "**{name}.** Ospita tutte le pedine."
  cp: "**{name}.** Fermati qui per timbrare."
  finish: "**{name}.** Non serve il tiro esatto."
  hazard: {one: "**{name}.** Salta 1 turno.", other: "**{name}.** Salta {count} turni."}
  harmless: "**{name}.** Non salti turni."
  closed: "**Gettone.** Questa casella è chiusa a tutti."
  lost: Usa il turno per tornare all’ultimo CP timbrato, o altrimenti alla partenza.
  chip: >-
    A fine turno puoi posare un gettone su una casella libera del percorso, tra te e l’inseguitore più vicino. Tutti devono
    poter ancora raggiungere l’arrivo. In deviazione cerca di passare da ogni CP e torna sul percorso al più presto.
