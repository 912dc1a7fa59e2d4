counts:
  laps: {one: 1 giro, other: "{count} giri"}
  cards: {one: 1 carta, other: "{count} carte"}
  boosts: {one: 1 turbo boost, other: "{count} turbo boost"}
  spaces: {one: 1 quadrante, other: "{count} quadranti"}
  points: {one: 1 punto, other: "{count} punti"}
intro:
  story: "I motori ruggiscono tra i rottami! Tirate il dado, derapate in curva e mettete nei guai gli avversari. **Vince chi completa per primo {laps}.**"
  key: >-
    Il testo normale riporta il gioco originale di Fabrizio Gualdoni. [smash_ruling] *indica una nostra precisazione*,
    dove l’originale tace; [smash_house] *indica una regola della casa*, aggiunta in questa edizione.
  options: Le opzioni di questa edizione
  changed: Queste regole sono diverse dall’originale. Il regolamento e le carte ne tengono già conto.
rulings: Precisazioni per i casi dubbi
boxes: {example: "Esempio: {topic}", variant: "Variante: {name}"}
kit:
  title: Contenuto
  tiles: {one: 1 tessera, other: "{count} tessere"}
  board: 1 tabellone
  pitstop: {one: 1 carta pit stop, other: "{count} carte pit stop"}
  breakdown: {one: 1 carta avaria, other: "{count} carte avaria"}
  vehicle: {one: 1 carta veicolo, other: "{count} carte veicolo"}
  drivers: "{count} schede pilota"
  cars: "{count} auto"
  boost: "{count} turbo boost"
  mine: "{count} mine"
  turret: "{count} torrette"
  radiation: "{count} divieti di turbo"
  flag: "{count} bandiere"
  lap: "{count} contagiri"
  ramp: 1 rampa / divieto d’accesso
  grid: 1 griglia di partenza
  first: 1 segnalino primo giocatore
  pending: "{count} segnalini per la prossima mossa"
  aids: Un promemoria a testa
  supply: Servono anche due dadi a sei facce, oppure uno a testa. Al posto delle auto di carta potete usare cubetti colorati.
setup:
  title: Preparazione
  tiles: "**Componete il circuito.** Per «{circuit}» unite le tessere **{tiles}** come in figura, con le frecce tutte nello stesso senso. Mettete le due bandiere accanto al pit stop giallo della tessera **{start}**: lì si parte e si arriva."
  board: "**Aprite il tabellone.** Si parte e si arriva al pit stop giallo con la bandiera. Mettete lì accanto le due bandiere."
  landing: Il vicolo cieco è aperto, quindi mettete la **rampa** sul **quadrante di atterraggio**, come in figura.
  no_entry: Mettete il **divieto d’accesso** all’**imbocco del vicolo cieco**.
  drivers: "**Prendete una scheda pilota** a testa, con l’auto e il contagiri dello stesso numero, e un promemoria. L’auto va sulla partenza, il contagiri sul giro 1."
  grid: "Se le auto non ci stanno, accostate la griglia di partenza: fa parte di quel quadrante."
  first: "**Qualifiche.** Ognuno tira un dado e parte per primo chi fa il numero più alto; in caso di parità si tira di nuovo. Poi si gioca in senso orario per tutta la gara."
  marker: Chi parte per primo tiene il segnalino primo giocatore.
  vehicles: >-
    **Mescolate le carte veicolo**, pescatene una a testa in ordine di gioco e scopritela. Si parte senza turbo boost,
    salvo quanto dice la carta.
  decks: "**Mescolate gli altri mazzi** separatamente e posateli coperti, con i segnalini accanto."
  tokens: "**Mettete i segnalini** a portata di tutti."
  deal: "Distribuite **{starting_hand}** a testa dal mazzo pit stop. La mano resta segreta."
  start_card: "[smash_ruling] *Se un veicolo dà una carta iniziale, la si prende dal mazzo prima di distribuire.*"
turn:
  title: Il tuo turno
  order: "Il turno ha tre fasi: **movimento**, **attacco** e **fine del turno**."
  no_attack: "Il turno ha due fasi: **movimento** e **fine del turno**."
  cards: "In tutto il turno puoi giocare al massimo **{cards_per_turn}**. La fascia sotto l’illustrazione dice quando si gioca ciascuna. Le carte giocate vanno scoperte negli scarti."
  limits: "Puoi avere al massimo [smash_boost] **{boost_limit}** e [smash_card] **{hand_limit}**. [smash_ruling] *Ciò che eccede un limite non si prende.*"
  boost_limit: "Puoi avere al massimo [smash_boost] **{boost_limit}**. [smash_ruling] *Ciò che eccede il limite non si prende.*"
move:
  title: Movimento
  drift: "**Decidi se fare una derapata.** Costa [smash_boost] **{drift_cost}** e ti fa tirare due dadi anziché uno."
  free_drift: "**Decidi se fare una derapata.** È gratis e ti fa tirare due dadi anziché uno."
  before: È anche il momento delle carte «Prima del tiro».
  roll: "**Tira** [smash_die] un dado, o due se fai una derapata."
  fuel: "Poi puoi giocare carte [smash_fuel] carburante. [smash_ruling] *Decidi dopo aver visto il tiro.*"
  count: "**Conta i punti:** il risultato dei dadi, più **1 per ogni turbo boost** che hai. [smash_ruling] *I turbo boost non si consumano.*"
  spend: "**Conta i punti:** il risultato dei dadi, più **1 per ogni turbo boost** che scegli di spendere ora."
  changes: Aggiungi il carburante e ogni bonus o malus che le carte danno a questo movimento. Il totale non scende mai sotto 0.
  drive: "**Avanza** nel senso delle frecce. Il numero su un quadrante è quanto costa **entrarvi**. Paga un quadrante dopo l’altro finché i punti bastano; quelli che restano sono persi. [smash_ruling] *Non puoi fermarti prima. Più auto possono stare sullo stesso quadrante, e il sorpasso è libero.*"
  pit: "**Prendi** [smash_boost] 1 turbo boost e [smash_card] 2 carte pit stop per ogni pit stop giallo in cui entri, anche solo di passaggio. Puoi giocare quelle carte già in questo turno."
  bare_pit: "**Prendi** [smash_boost] 1 turbo boost per ogni pit stop giallo in cui entri, anche solo di passaggio."
  stuck: >-
    **Sei rimasto fermo?** Se non sei entrato in nessun quadrante, pesca una [smash_breakdown] carta avaria e fai ciò che
    dice. Poi scartala, se non è permanente.
  no_breakdown: "**Non ti bastano i punti?** Se non puoi pagare il prossimo quadrante, resti dove sei."
  markers: >-
    **Per non dimenticare nulla**, tieni i turbo boost sulla scheda pilota. Se una carta modifica il tuo **prossimo
    movimento**, metti sul ritratto segnalini «Prossima mossa» di pari valore, e restituiscili quando conti i punti.
  rulings:
    gains: Ciò che raccogli per strada non allunga il movimento in corso.
    paid: I turbo boost pagati per una derapata non danno più punti a quel movimento.
    pending: Le modifiche al prossimo movimento si sommano e si esauriscono con esso, anche se resti fermo.
    empty: Se devi pescare da un mazzo esaurito, rimescola i suoi scarti. Se non ce ne sono, non peschi nulla.
    discard: Puoi giocare una carta anche se non ha alcun effetto. Non c’è altro modo di scartare di tua volontà.
    tokens: Se i segnalini che una carta richiede sono finiti, non puoi giocarla. Se è un’avaria, la scarti senza effetto.
spaces:
  title: Quadranti speciali
  pit: "Ogni volta che vi entri prendi 1 turbo boost e 2 carte pit stop. Vale anche per la partenza, dalla fine del primo giro."
  bare_pit: "Ogni volta che vi entri prendi 1 turbo boost. Vale anche per la partenza, dalla fine del primo giro."
  accelerator: Se il tuo movimento comincia qui, puoi fare una derapata gratis.
  no_turbo: Se il tuo movimento comincia qui, i turbo boost non danno punti. Puoi comunque usarli per pagare una derapata.
  turret: "Se finisci qui il turno, perdi 1 turbo boost per ogni torretta. [smash_ruling] *Vale già nel turno in cui arrivi.*"
  shortcut_name: Scorciatoia
  shortcut: "Al bivio una freccia attraversa il bordo della pista: puoi seguirla e imboccare la scorciatoia. [smash_ruling] *Devi poterne pagare il primo quadrante. Non sei mai obbligato a prenderla, nemmeno se così resti fermo.*"
  dead_end_name: Vicolo cieco
  dead_end: >-
    Il divieto d’accesso all’imbocco lo chiude. Se è aperto, il suo ultimo quadrante porta a quello di atterraggio, dove
    si trova la rampa. [smash_ruling] *Ne paghi il costo normale. Un salto oltre la partenza completa il giro.*
attack:
  title: Attacco
  any: "Dal tuo secondo turno, dopo il movimento puoi giocare [smash_weapon] armi contro qualsiasi avversario. [smash_ruling] *La distanza non conta.*"
  near: "Dal tuo secondo turno, dopo il movimento puoi giocare [smash_weapon] armi contro gli avversari entro **{weapon_range}**, davanti o dietro di te. Non conta a che giro sono."
  hit: >-
    Per ogni arma tira un dado. **Colpisci se ottieni almeno il valore di** [smash_armour] **armatura dell’avversario**;
    in tal caso fai ciò che dice la carta. [smash_ruling] *Ogni arma ha il suo bersaglio e si risolve prima della
    successiva. Si scarta anche se il colpo va a vuoto. Puoi attaccare anche dopo un’avaria.*
  shield: "**Gli scudi** si giocano nel turno di un avversario e consumano turbo boost. [smash_house] *Uno scudo annulla un colpo dopo il tiro e non rientra nel limite di carte per turno.*"
  lay_mine: "**Le mine** si posano su un quadrante in cui sei entrato in questo turno, anche quello su cui ti trovi. Quel quadrante costa **{mine_cost}** finché un’auto non vi entra; allora la mina si toglie. [smash_ruling] *Una mina conta come arma e non richiede alcun tiro.*"
  knock: "**Devi arretrare?** Conta i quadranti, non i punti. Se finisci su un pit stop, prendi ciò che offre. Se finisci su una mina, la togli."
  rulings:
    mine: La tua mina costa a te quanto agli altri. Ogni quadrante ospita una sola mina e conserva i suoi effetti. Se sei rimasto fermo, non puoi posarne.
    knock: Quando arretri conta solo il quadrante su cui finisci. Dove due strade si uniscono, arretri lungo la pista principale; se sei su una scorciatoia, lungo la scorciatoia.
    start: >-
      Se arretri fino alla partenza, il giro resta valido; se finisci più indietro, arretra anche il contagiri. Nel primo
      giro ti fermi sulla partenza, senza prendere nulla.
    steal: L’avversario perde i turbo boost rubati anche se tu non hai posto per tenerli.
    joined: Un solo tiro vale per tutti gli effetti di un’arma, nell’ordine in cui sono scritti. Se il colpo va a vuoto o viene annullato, non se ne applica nessuno.
    leader: L’avversario più avanti è quello a cui mancano meno punti per il traguardo. In caso di parità scegli tu.
    all: Se attacchi tutti, tira contro un avversario alla volta, in senso orario. Uno scudo protegge solo chi lo gioca.
end:
  title: Fine del turno
  text: "Perdi 1 turbo boost per ogni [smash_turret] torretta sul tuo quadrante. Poi tocca a chi siede alla tua sinistra."
  plain: Tocca a chi siede alla tua sinistra.
win:
  title: Vittoria
  laps: Ogni volta che raggiungi o superi la partenza, fai avanzare il contagiri.
  at_once: "**Vince la prima auto che completa {laps}.** [smash_ruling] *Basta entrare nel quadrante di partenza, e la gara finisce subito.*"
  round: "Quando un’auto completa **{laps}**, continuate finché tutti hanno giocato lo stesso numero di turni. Le auto arrivate escono dal gioco. **Tutti quelli che arrivano vincono a pari merito.**"
  places: >-
    [smash_ruling] *Gli altri si classificano in base ai punti che mancano loro per arrivare, contando la via meno cara e
    i costi stampati. Sono possibili i pari merito.*
examples:
  move_topic: un movimento
  drift_topic: una derapata
  attack_topic: un attacco
  ramp_topic: dove va la rampa
  roll: "{first} tira e fa **{roll}**."
  fuel: "Gioca **{card}**, che vale **+{amount}**."
  held: "Ha {boosts}: **+{amount}**."
  spent: "Spende {boosts}: **+{amount}**."
  paid: "{first} paga {drift_cost} per una derapata e fa **{roll}** e **{other}**."
  free: "{first} derapa gratis e fa **{roll}** e **{other}**."
  total: "In tutto ha **{points}**."
  drives: "Avanza di {spaces} pagando {costs}."
  rest: "Il quadrante successivo costa {cost}, più dei punti rimasti ({left}): si ferma."
  exact: Così esaurisce i punti.
  stuck: Il quadrante successivo costa {cost}, quindi resta ferma.
  pit: Lungo la strada si rifornisce al pit stop.
  where: "Parte da sinistra, sulla tessera {tile} del circuito «{circuit}». Sotto ogni quadrante, i punti che le restano."
  left: "Parte da sinistra. Sotto ogni quadrante, i punti che le restano."
  attack: "{first} gioca **{card}** contro {second}, che guida **{vehicle}** e ha armatura **{armour}**. Tira e fa **{armour}**: colpito! Con {less} o meno lo avrebbe mancato."
  ramp: "Nel circuito «{circuit}» la pista principale dopo il bivio costa {costs}. La rampa va sull’ultimo di questi quadranti."
  sums: "Sotto ogni quadrante, la somma fin lì."
circuits:
  title: I circuiti
  intro: >-
    Ogni schema mostra le tessere, la [smash_flag] partenza e il senso di marcia. In due conviene usare sei tessere; con
    il tavolo al completo, quattro. [smash_house] *Le tessere e i circuiti sono disegnati da noi.*
  facts: "Tessere {tiles}. Partenza sulla {start}. Un giro è lungo {spaces} e costa {points}."
  board: "Un giro è lungo {spaces} e costa {points}."
  landing: "[smash_ramp] La rampa segna dove si atterra."
  no_entry: "[smash_no_entry] Il vicolo cieco è chiuso."
  own: Comporre il proprio circuito
  four: "**Scegliete le tessere.** Quattro curve nello stesso senso formano un anello. Le curve sono {corners}."
  six: "Con sei tessere, disponete due volte di seguito curva, curva e rettilineo. I rettilinei sono {straights}."
  join: "**Unitele.** Ruotate ogni tessera in modo che le frecce portino dall’una all’altra, finché l’anello si chiude."
  start: "**Scegliete un pit stop** della pista principale come partenza e arrivo, e segnatelo con le bandiere."
  dead_end: "**Se c’è un vicolo cieco**, decidete se chiuderlo, con il divieto d’accesso all’imbocco, o aprirlo, con la rampa sul quadrante di atterraggio."
  ramp_title: La rampa
  count: "La rampa porta **{ramp} punti** più avanti, arrotondando per eccesso. [smash_ruling] *Sommate i costi della pista principale dopo il bivio. Il primo quadrante in cui la somma raggiunge {ramp} è quello di atterraggio per tutta la gara: metteteci la rampa. Un salto oltre la partenza completa il giro e può far vincere, ma i quadranti saltati non danno nulla.*"
cards:
  title: Le carte
  key: "[smash_original] indica una carta del gioco originale; [smash_house] una carta della casa, oppure un nome originale con un effetto della casa. Il numero di copie lo abbiamo scelto noi."
  pitstop: Carte pit stop
  breakdown: Carte avaria
  vehicles: Veicoli
  card: Carta
  when: Quando
  effect: Effetto
  armour: Armatura
  ability: Abilità
  permanent: >-
    Un’avaria permanente, una volta applicata, non torna più nel mazzo. Un secondo divieto di turbo o una terza torretta
    sullo stesso quadrante non si posano: la carta si scarta senza effetto. [smash_ruling] *Conta anche una torretta
    stampata. L’armatura scende di 1 ogni volta. Un’avaria che il tuo veicolo ignora si scarta.*
  rulings:
    leaves: Una carta che fa pescare o cercare lascia prima la mano, e va negli scarti solo dopo il suo effetto.
    search: Si cerca soltanto nel mazzo, e può capitare di non trovare nulla.
    set_die: Con due carte che fissano un dado, fissi entrambi i dadi di una derapata.
    after: Le carte «Dopo il tiro di movimento» e «Prima o dopo il tiro» si possono giocare fino alla fine del tuo turno.
variants:
  title: Varianti
  intro: "Decidete prima della gara se usare una variante: prevale su questo regolamento e sul testo delle carte."
  in_force: Questa edizione segue già la variante.
  same: Non cambia nulla.
  vehicle: "**{name}** ha [smash_armour] armatura **{armour}**."
  without: "Si gioca senza {names}."
options:
  laps: La gara dura **{laps}**.
  hand_limit: Puoi tenere in mano al massimo **{hand_limit}**.
  starting_hand: All’inizio ogni giocatore riceve **{starting_hand}**.
  cards_per_turn: Puoi giocare al massimo **{cards_per_turn}** per turno.
  boost_limit: Puoi avere al massimo **{boost_limit}**.
  drift_cost: Una derapata costa **{drift_cost}**.
  mine_cost: Un quadrante con una mina costa **{mine_cost}**.
  weapons_per_turn:
    "on": "Tra le carte che giochi in un turno, le armi possono essere al massimo **{weapons_per_turn}**."
    "off": "Le carte che giochi in un turno possono essere anche **tutte armi**."
  weapon_range:
    "on": Le armi hanno una gittata di **{weapon_range}**, in avanti o all’indietro. Il limite non vale per le mine.
    "off": Le armi colpiscono a **qualsiasi distanza**.
  spend_boosts:
    "on": Dopo il tiro scegli quanti turbo boost usare per avere +1 ciascuno. **Quelli usati si consumano.**
    "off": Ogni turbo boost dà +1 e **non si consuma**.
  finish_round:
    "on": "**Tutti giocano lo stesso numero di turni.** Chi arriva vince a pari merito."
    "off": La gara **finisce appena** un’auto arriva.
aid:
  title: Promemoria
  drift: "**Derapata?** Paga [smash_boost] {drift_cost} e usa due dadi."
  free_drift: "**Derapata?** Usa due dadi, gratis."
  roll: "**Tira**, poi gioca il [smash_fuel] carburante."
  bare_roll: "**Tira.**"
  count: "**Punti** = dadi + turbo boost ± carte."
  spend: "**Punti** = dadi + turbo boost spesi ± carte."
  drive: "**Avanza**, pagando ogni quadrante."
  stuck: "**Non hai mosso?** Pesca una [smash_breakdown] carta avaria."
  shoot: "**Attacca** con le [smash_weapon] armi, dal secondo turno. Colpisci se il dado raggiunge [smash_armour] l’armatura."
  near: "Gittata: {weapon_range}."
  weapons: "Al massimo {weapons_per_turn} per turno."
  end: "**Fine:** perdi 1 turbo boost per ogni [smash_turret] sul tuo quadrante."
  most: "Al massimo **{cards_per_turn}** per turno, **{hand_limit}** in mano e **{boost_limit}**."
  most_boosts: "Puoi avere al massimo **{boost_limit}**."
  goal: "Vince chi completa per primo **{laps}**."
  pit: "**Pit stop:** prendi 1 turbo boost e 2 carte, anche di passaggio."
  bare_pit: "**Pit stop:** prendi 1 turbo boost, anche di passaggio."
  accelerator: "**Zona di accelerazione:** se parti da qui, la derapata è gratis."
  no_turbo: "**Divieto di turbo:** se parti da qui, i turbo boost non danno punti."
  turret: "**Torretta:** se finisci qui il turno, perdi 1 turbo boost per ciascuna."
  shortcut: "**Scorciatoia:** al bivio puoi prenderla, se ne paghi il primo quadrante."
  ramp: "**Rampa:** il vicolo cieco aperto porta al quadrante con questo segnalino."
  mine: "**Mina:** il quadrante costa {mine_cost}, finché un’auto non vi entra."
  pending: "**Prossima mossa:** conta i segnalini nei tuoi punti, poi restituiscili."
