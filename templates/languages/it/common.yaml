sheet:
  ruler: 50 mm al 100%
  number: Foglio {number} di {total}
  place: riga {row}, colonna {column}
  fold: piega a metà, incolla, poi taglia
  no_backs: retro, lasciato vuoto
  backs:
    long: dorsi, gira sul lato lungo
    short: dorsi, gira sul lato corto
calibration:
  title: Foglio di calibrazione
  front: >-
    Quasi tutte le stampanti spostano il retro di qualche millimetro rispetto al fronte. Questo foglio misura di quanto.
    Stampalo **fronte-retro al 100%** su carta comune, con lo stesso cassetto e le stesse impostazioni che usi per le
    carte. Poi giralo.
  back: >-
    Tieni questo lato verso di te, diritto, contro una finestra o una lampada. Le due linee del fronte si vedono in trasparenza.
    Leggi dove la linea verticale incrocia la scala **X** e dove quella orizzontale incrocia la scala **Y**. Ogni tacca vale 1 mm.

    Rigenera il kit con i due numeri: se leggi +2 e −1, aggiungi **--back-offset=2,-1**.
    Se leggi 0 e 0, la stampante non ha bisogno di correzioni.
kit:
  opening: Stampa, ritaglia e gioca
  home: Stampa su **{paper}** al **100%** («dimensioni effettive»). Il righello su ogni foglio deve misurare 50 mm.
  shop: >-
    Per la tipografia: un pezzo per pagina, a grandezza naturale, con 3,175 mm di abbondanza. Ogni dorso segue il suo fronte.
    Il regolamento è in formato **{paper}**.
  paper: carta comune
  card: cartoncino
  sheets: {one: "{count} foglio", other: "{count} fogli"}
  pages: {one: "{count} pagina", other: "{count} pagine"}
  sides:
    single: solo fronte
    long: fronte-retro, lato lungo
    short: fronte-retro, lato corto
  supplies: Servono anche
  cutting: Come tagliare
  cut: >-
    Taglia dal fronte lungo le sottili linee grigie, meglio se con taglierino e riga d’acciaio.
    Un cartoncino da 200 a 300 g/m² va bene per quasi tutte le stampanti.
  backs: Se i dorsi non sono centrati, stampa **calibration.pdf**, che spiega come rimediare.
  fold: Piega ogni foglio che ha un tratteggio al centro e incollalo. Taglia quando è asciutto.
  none: Questo kit non ha dorsi. Le bustine opache tengono segrete le carte.
  millimetres: "{width} × {height} mm"
  centimetres: "{width}\u00a0×\u00a0{height}\u00a0cm"
  joining: "{name}: {size} a montaggio finito"
  join: >-
    Taglia ogni foglio lungo le linee **continue** e lascia le linguette oltre quelle **tratteggiate**. Parti dal numero 1
    della figura. Incolla ogni foglio successivo sulle linguette di quelli a sinistra e in alto, in modo che le metà dei
    crocini combacino.
  players: {one: "Per {count} giocatore", other: "Per {count} giocatori"}
  minutes: "Circa {count} minuti"
  minutes_between: "Da {least} a {most} minuti"
  on_sheets: {one: "foglio {numbers}", other: "fogli {numbers}"}
  on_pages: {one: "pagina {numbers}", other: "pagine {numbers}"}
  cut_folded: >-
    Taglia dal fronte lungo le sottili linee grigie, meglio se con taglierino e riga d’acciaio.
    Per i fogli da piegare usa carta da 120 a 160 g/m²: una volta doppia, è abbastanza rigida.
    Gli altri possono essere più pesanti.
  folding: Per riporlo, **piegalo a fisarmonica** lungo le giunture, fino a {size}.
  hinges: >-
    Per un **tabellone rigido**, taglia anche le linguette e incolla ogni foglio su cartone. Unisci i pannelli con
    nastro adesivo solo dove c’è un rombo: sul retro se è nero, sul fronte se è bianco.
update:
  title: Che cosa è cambiato
  how: Stampa su **{paper}** al **100%**. Tutto ciò che non è elencato qui resta nel gioco così com’è.
  added: Aggiungi
  replaced: Sostituisci
  removed: Togli
  sheet: Foglio {number}
  page: Pagina {number}
box:
  title: Scatole
  advice: Taglia lungo le linee continue, incidi e piega lungo quelle tratteggiate e incolla all’interno ogni linguetta bianca.
  names: {deck: Scatola per le carte, pieces: Scatola per i pezzi piccoli, sleeve_front: Fronte della custodia, sleeve_back: Retro della custodia}
  cards: {one: "{count} carta", other: "{count} carte"}
  pieces: Pezzi
  holds: "**Contiene:** {contents}"
  glue: colla
table:
  note: >-
    I mazzi si mescolano da soli quando il tavolo viene aperto la prima volta. Per sfogliare un fascicolo, puntalo e premi un numero, oppure Pagina su e Pagina giù.
  points: Punti del posto {seat}
