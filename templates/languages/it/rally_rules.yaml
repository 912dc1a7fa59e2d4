title: Regolamento
read_first: Da leggere per primo.
rulings: Le nostre precisazioni, dove l’originale tace
where: Tappa {stage}, casella {position}.

opening:
  setting: Un rally nel deserto per 2–8 piloti.
  idea: >-
    **{setting}** Il tabellone è una rete di strade, ma non dice quali prendere. Come un vero equipaggio, trovi il
    percorso con il **roadbook** e, strada facendo, raccogli un timbro a ogni **controllo di passaggio (CP)**.
  aim:
    one: Quando qualcuno taglia il traguardo, si ricevono punti di penalità per il distacco e per i CP mancati. **Vince chi ha meno punti.**
    other: >-
      Quando qualcuno arriva a fine tappa, si ricevono punti di penalità per il distacco e per i CP mancati. **Dopo
      {count} tappe vince chi ha meno punti.**
  key: >-
    Il testo normale riporta le regole originali di Rallye Raid, un gioco tedesco senza mappa: il tabellone è nostro.
    I riquadri **Le nostre precisazioni** risolvono ciò che l’originale lascia aperto. Anche il numero dei piloti è una nostra scelta.
  options: Le opzioni di questa edizione
  unusual: "Nel regolamento una stella [rally_option] indica ciò che cambia rispetto al gioco base."
  option: "{name}: **{setting}**."

first_game:
  title: La prima partita
  advice: >-
    Affrontate insieme la prima tappa, annunciando ogni svolta prima di muovere. Per una partita breve basta una tappa.
    Con i bambini, fate terminare ogni movimento alla nota successiva del roadbook: è la versione facile dell’originale.

setup:
  title: Preparazione
  board: >-
    Aprite il **tabellone** con il nord in alto. Mettete lì accanto, coperto, il **foglio del commissario**, che svela i
    percorsi. Servono anche due dadi e delle matite.
  hourglasses: Tenete a portata di mano le **clessidre** [rally_wait].
  hand_out: Ogni pilota prende un **roadbook**, un **promemoria**, una **Bordkarte** (la tabella di marcia) e le **due pedine** con lo stesso numero.
  chips:
    one: Prende inoltre il proprio **gettone di blocco**.
    other: Prende inoltre i propri **{count} gettoni di blocco**.
  start: >-
    Aprite il roadbook alla **tappa {stage}**. La prima riga indica il settore del tabellone in cui si trova il cartello
    di partenza [rally_flag]. Ognuno mette una pedina sulla casella del cartello e l’altra su quella prima riga.
  first: Tutti tirano i dadi (in caso di parità, di nuovo). **Comincia chi fa il tiro più alto**, poi si prosegue in senso orario.
  order: Distribuite di conseguenza i segnalini dell’**ordine di gioco**.

reading:
  title: Trovare la strada
  idea: >-
    Le strade sono fatte di **caselle**, e da una casella alla successiva c’è un passo. Segui la tua strada fino a un
    **incrocio**, dove se ne incontrano tre o più: lì il roadbook ti dice quale prendere. Ogni sua riga è una **nota**.
    Le note si leggono dall’alto in basso.
  row: Una nota della tappa {stage}, come appare sul roadbook.
  place: Lo stesso punto sul tabellone.
  parts:
    total: "**Totale.** Questa nota si trova sulla casella {total}, contando dalla partenza."
    partial: "**Parziale.** Le caselle dalla nota precedente: qui {partial}. Un riquadro rosa avverte che due note sono molto vicine."
    to_go: "**Residuo.** Le caselle che mancano all’arrivo: qui {to_go}. Serve per il punteggio."
    tulip: >-
      **Il disegno** mostra il punto come lo vedi dal posto di guida. **Arrivi sempre dal basso** ed esci seguendo la
      freccia. Le strade chiuse da un trattino non vanno prese. I punti di riferimento stanno dal lato in cui li vedi. Conviene
      ruotare il roadbook finché il disegno è orientato come le strade del tabellone.
    cap: >-
      **Il {cap}** è la rotta, in gradi, da questa casella alla successiva: 0° è il lato alto del tabellone, 90° la destra,
      180° il basso e 270° la sinistra. Qui riparti a {heading}°.
    signs: >-
      **Segnali e avvisi**, con gli ostacoli che precedono la nota successiva. **+3** significa tre caselle più avanti. A piè
      di pagina trovi i turni [rally_wait] che ogni ostacolo fa perdere; la legenda del roadbook spiega tutti i simboli.
  habit: >-
    **Tieni la seconda pedina sull’ultima nota che hai raggiunto.** Il parziale della riga sotto dice quante caselle la
    separano dalla successiva. Se un incrocio arriva troppo presto o troppo tardi, hai sbagliato strada.
  entries: >-
    C’è una nota alla partenza, a ogni incrocio, a ogni CP e all’arrivo. Dove una strada ne scavalca un’altra non si
    può svoltare.

start:
  title: "Esempio: la partenza"
  story:
    one: >-
      La tappa {stage} parte dal settore **{square}**. Prendi la strada che esce a **{heading}°**. La nota successiva è
      già sulla prima casella. La freccetta nel disegno indica il nord.
    other: >-
      La tappa {stage} parte dal settore **{square}**. Prendi la strada che esce a **{heading}°** e seguila per {count}
      caselle, fino alla nota successiva. La freccetta nel disegno indica il nord.

lost:
  title: Perdersi
  rule: >-
    **Hai perso la strada?** Allora **torni all’ultimo CP raggiunto con certezza**. Se non siete d’accordo sul percorso,
    uno di voi consulta il foglio del commissario.
  ruling: >-
    Tornare al CP ti costa il turno. Se non hai ancora timbri, torni alla partenza. Se la casella è occupata o isolata da un
    gettone, arretra lungo il percorso fino alla prima libera da cui si raggiunge l’arrivo; se non c’è, resta dove sei.
    Un ostacolo su quella casella non ha effetto.

turn:
  title: Il tuo turno
  idea: >-
    Alcune caselle sono **ostacoli**: le dune [rally_dune] e i segnali blu di foratura [rally_wheel], riparazione
    [rally_spanner] e rifornimento [rally_fuel]. Il turno si svolge così.
  miss: "**Devi saltare il turno?** Se hai una clessidra [rally_wait], restituiscine una e passa la mano."
  roll: "**Tira i due dadi**, sommali e avanza di altrettante caselle lungo il percorso."
  cp: >-
    **Fermati al prossimo CP.** Serve un **tiro esatto**: devi centrarlo con un dado o con la somma. Quando ci arrivi,
    spuntalo sulla Bordkarte: è il tuo timbro.
  traffic: "**Attenzione al traffico.**"
  blocked: Ogni altra ti sbarra la strada.
  taken: Se la casella su cui finiresti è occupata, ti fermi sull’ultima libera che la precede, anche a costo di non muoverti.
  hazards: "**Sei finito su un ostacolo?**"
  take: Prendi altrettante clessidre.
  passing: Se ci passi soltanto sopra, o se eri già lì, non perdi nulla.
  chip: "**Posa un gettone di blocco**, se ne hai ancora e se vuoi."
  rulings:
    must_hit: Se un dado centra il CP, devi usarlo.
    finish: Per l’arrivo non serve il tiro esatto.
    start: La partenza ospita un numero qualsiasi di pedine e non blocca nessuno. Chi non trova posto aspetta lì accanto.
    other_cps: I CP delle altre tappe sono caselle normali.
    approach_first: Superi un CP solo se entrambi i dadi, da soli, sono troppo alti.
    pass: Un CP è perso solo se, tenuto conto del traffico, ti fermi davvero oltre.
    stop_and_pass: Anche un CP è una nota, quindi con una somma troppo alta ti ci fermi sopra e lo timbri.
    entries: Ogni casella che ha una nota in questa tappa ti ferma, da qualunque parte arrivi. Gli altri incroci no.

exact:
  title: "Esempio: il tiro esatto"
  story: Il pilota 1 è a **{distance} caselle** dal prossimo CP. Che cosa succede con questi tiri?
  sum: La somma è {sum}. **Vai sul CP** e timbra.
  die: Un dado segna {distance}. **Vai sul CP** e timbra.
  short: La somma, {sum}, non basta. **Avanza di {sum} caselle.**
  wait: La somma, {sum}, è troppo alta e nessun dado lo centra. **Resta fermo.**
  pass: La somma, {sum}, è troppo alta e nessun dado lo centra. **Passa oltre** e perdi il CP.
  stop: La somma, {sum}, è troppo alta, ma il CP è una nota. **Fermati lì** e timbra.
  approach: La somma, {sum}, è troppo alta. **Avanza di {higher} caselle** con il dado più alto.

traffic:
  title: "Esempio: il traffico"
  hazards: >-
    Il pilota 1 fa {sum}. Il pilota 2 è su un ostacolo e si può sorpassare; la sua casella conta come un passo. Il pilota 3
    è su una casella normale e sbarra la strada. Così il pilota 1 avanza solo di **{move} caselle**.
  free: >-
    Il pilota 1 fa {sum}, sorpassa i piloti 2 e 3 e percorre tutte le **{move} caselle**. Quelle occupate contano come passi.

blockades:
  title: Blocchi e deviazioni
  variant_only: Questo capitolo vale solo per le varianti che li prevedono.
  lay: >-
    **Posa un gettone** sul percorso, tra te e l’inseguitore più vicino, e spuntalo sulla Bordkarte. Resta lì fino
    alla fine della tappa.
  way_round: A chi ti segue deve restare **un modo per aggirarlo**, per quanto lungo.
  detour: >-
    Gli inseguitori fanno una **deviazione**: devono comunque cercare di toccare tutti i CP e rientrare sul percorso al più
    presto. Gli ostacoli valgono anche lì.
  rulings:
    when: Il gettone si posa a fine turno, anche senza aver mosso, ma non se hai saltato il turno o sei già arrivato.
    pursuer: >-
      L’inseguitore più vicino è chi ha il distacco immediatamente superiore al tuo (vedi il punteggio). Chi è ultimo non
      può posare gettoni.
    between: Il gettone deve distare dall’arrivo meno di quel pilota e più di te.
    where: >-
      Il gettone chiude la casella per tutti. Va posato su una casella libera, che non sia la partenza né l’arrivo.
      Contando tutti i gettoni, a ogni pedina deve restare una via per l’arrivo.
    shortest: >-
      La tua meta è il prossimo CP o, dopo l’ultimo, l’arrivo. Prendi la via con **meno passi fuori percorso**. Sono sul
      percorso solo i passi nel senso di marcia: **tornare indietro conta come fuori percorso**. A parità, vale la via con
      meno passi in tutto; poi scegli tu. Puoi invertire la marcia.
    rejoined: Dove una deviazione tocca il percorso, sei rientrato.
    crossing: >-
      Dove il percorso incrocia sé stesso, rientri nel passaggio che dà la via migliore o, a parità, nel primo. Cambiare
      passaggio conta come un passo fuori percorso.
    goal: >-
      Un CP coperto o isolato dai gettoni è perso: punta al successivo. Conta solo quello, anche se prima passi da un altro
      CP o dall’arrivo. Se ti trovi già sulla nuova meta, la raggiungi al turno seguente con qualsiasi tiro.
    oncoming: >-
      Una pedina che ti viene incontro, diretta alla casella da cui arrivi, non ti blocca. Puoi superarla o fermarti sulla
      sua stessa casella.

blockade:
  title: "Esempio: un blocco"
  laid: >-
    Nella tappa {stage} il pilota 1 ha raggiunto la casella {leader} e il pilota 2 la casella {pursuer}. Il pilota 1 posa
    un gettone tra i due, sulla **casella {chip}**.
  driven: >-
    Il pilota 2 deve lasciare il percorso alla casella {leaves} e lo riprende alla casella {returns}. I passi tra le due
    diventano **{driven} anziché {direct}**.
  longer: {one: La deviazione costa **un passo** in più., other: "La deviazione costa **{count} passi** in più."}
  level: "La deviazione non è più lunga del percorso: prima di posare un gettone, guarda le strade laterali."
  shorter:
    one: "È un regalo di **un passo**: prima di posare un gettone, guarda le strade laterali."
    other: "È un regalo di **{count} passi**: prima di posare un gettone, guarda le strade laterali."
  lost:
    one: Il pilota 2 perde anche un CP, con una penalità di {points}.
    other: Il pilota 2 perde anche {count} CP, con una penalità di {points}.
  caption: La fascia larga è il percorso, le frecce mostrano la deviazione.
  nowhere: Su questo tabellone le deviazioni sono rare, quindi lo saranno anche le occasioni di posare un gettone.

scoring:
  title: La fine della tappa
  write: "Poi ognuno compila la propria Bordkarte:"
  gap: >-
    **Distacco:** le caselle del percorso che ti separano dall’arrivo. Nell’ultima nota che hai raggiunto, prendi il
    numero accanto alla bandiera [rally_chequered] e sottrai le caselle percorse da lì.
  penalty: "**Penalità CP**, per i CP che non hai timbrato."
  points: "**Punti:** distacco più penalità. Aggiungili al tuo **totale**: chi ha il più basso è in prima **posizione**."
  next: "**La tappa successiva.** Portate le pedine sulla nuova partenza e sulla prima riga di quella tappa nel roadbook."
  chips_back: Ognuno riprende i propri gettoni.
  order:
    winner_first: Gli altri seguono in base ai punti della tappa appena corsa, a cominciare da chi ne ha meno.
    winner_last: Gli altri partono in base ai punti della tappa appena corsa, a cominciare da chi ne ha di più.
  markers: Ridistribuite i segnalini dell’ordine di gioco. D’ora in poi contano quelli, non i posti a tavola.
  winner: "**Dopo l’ultima tappa vince il rally chi ha meno punti in totale.**"
  rulings:
    winner_pays: Anche chi vince la tappa paga i CP persi.
    detour_gap: >-
      Se sei sul percorso, anche mentre torni indietro, il distacco è la distanza della tua casella dall’arrivo. Se sei
      fuori, conta i passi della deviazione fino alla **prima casella del percorso che tocca** e aggiungi la distanza di
      quella dall’arrivo.
    lapse: "I turni ancora da saltare decadono: restituite le clessidre."
    ties: A parità di punti resta l’ordine della tappa appena corsa. In caso di parità finale la vittoria è condivisa.
    ties_reversed: Poi si inverte l’intero ordine, parità comprese.

tally:
  title: "Esempio: il punteggio"
  story: La tappa {stage} finisce alla casella {length}, e il pilota 1 ci è appena arrivato.
  driver: Pilota
  position: Dove si trova
  unstamped: CP da timbrare
  finish: all’arrivo
  dot: casella {position}
  gap: "{length} − {position} = {gap}"
  points: "{gap} + {penalty} = **{points}**"

variants:
  title: Varianti
  idea: "Decidete prima di partire se usare una variante: prevale su queste regole e sui valori stampati sugli altri fogli."
  spare_chips: Per i gettoni in più usate delle monete.
  easier: La versione facile dell’originale
  in_force: Questo regolamento segue già la variante.

aid:
  title: Promemoria
  miss: "**Hai una** [rally_wait]**?** Restituiscila e passa."
  roll: "**Tira due dadi**, sommali e avanza."
  entry: Fermati alla prima nota.
  hit: "**CP:** centralo con un dado o con la somma."
  hit_or:
    wait: Tiro troppo alto? Resta fermo.
    pass: Tiro troppo alto? È perso.
    stop: Tiro troppo alto? Ti fermi lì.
  approach_or:
    wait: Troppo? Usa il dado più alto che non lo supera, o resta fermo.
    pass: Troppo? Usa il dado più alto che non lo supera, o perdi il CP.
    stop: Troppo? Usa il dado più alto che non lo supera, o fermati sul CP.
  traffic:
    hazards: "**Sorpassa** solo chi è su un ostacolo. Dietro agli altri, fermati."
    free: "**Sorpassa** ovunque, ma fermati su una casella libera."
  hazards: "**Ostacolo:** prendi {dune} [rally_wait] su [rally_dune] e {blue} [rally_wait] su un segnale blu."
  lay: "**Gettone:** tra te e l’inseguitore più vicino. Lascia una deviazione."
  lay_off_cps: "**Gettone:** tra te e l’inseguitore, mai su un CP. Lascia una deviazione."
  detour: "**Deviazione:** meno passi possibile fuori percorso o contromano."
  go_back: "**Ti sei perso?** Torna all’ultimo CP."
  points:
    charged: "**Punti:** distacco, più {penalty} per ogni CP non timbrato. Vince chi ne ha meno."
    free: "**Punti:** distacco, più {penalty} per ogni CP perso. Vince chi ne ha meno."
