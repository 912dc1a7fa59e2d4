counts:
  laps: {one: 1 Runde, other: "{count} Runden"}
  cards: {one: 1 Karte, other: "{count} Karten"}
  boosts: {one: 1 Boost, other: "{count} Boosts"}
  spaces: {one: 1 Feld, other: "{count} Felder"}
  points: {one: 1 Punkt, other: "{count} Punkte"}
intro:
  story: "Auf dem Schrottplatz heulen die Motoren! Würfelt, driftet um die Kurven und macht euren Gegnern das Leben schwer. **Wer zuerst {laps} schafft, gewinnt.**"
  key: >-
    Der Haupttext beschreibt das Originalspiel von Fabrizio Gualdoni. [smash_ruling] *kennzeichnet eine Auslegung*, wo das
    Original schweigt, und [smash_house] *eine Hausregel*, die diese Ausgabe ergänzt.
  options: Regeloptionen dieser Ausgabe
  changed: Sie weichen vom Original ab. Diese Regeln und die Karten berücksichtigen sie schon.
rulings: Auslegungen für den Zweifelsfall
boxes: {example: "Beispiel: {topic}", variant: "Variante: {name}"}
kit:
  title: Spielmaterial
  tiles: {one: 1 Streckenteil, other: "{count} Streckenteile"}
  board: 1 Spielplan
  pitstop: {one: 1 Boxenkarte, other: "{count} Boxenkarten"}
  breakdown: {one: 1 Pannenkarte, other: "{count} Pannenkarten"}
  vehicle: {one: 1 Fahrzeugkarte, other: "{count} Fahrzeugkarten"}
  drivers: "{count} Fahrertafeln"
  cars: "{count} Autos"
  boost: "{count} Boosts"
  mine: "{count} Minen"
  turret: "{count} Geschütz\u00adtürme"
  radiation: "{count} Strahlungs\u00admarker"
  flag: "{count} Startflaggen"
  lap: "{count} Rundenzähler"
  ramp: 1 Rampe / Sperre
  grid: 1 Startaufstellung
  first: 1 Startspielermarker
  pending: "{count} Marker für die nächste Fahrt"
  aids: Eine Spielhilfe pro Person
  supply: Dazu braucht ihr zwei sechsseitige Würfel oder einen pro Person. Statt der Papierautos könnt ihr farbige Holzwürfel nehmen.
setup:
  title: Spielaufbau
  tiles: "**Legt die Strecke.** Für „{circuit}“ legt ihr die Teile **{tiles}** wie im Bild, sodass die Pfeile alle in dieselbe Fahrtrichtung zeigen. Die beiden Flaggen kommen an den gelben Boxenstopp auf **{start}**: Er ist Start und Ziel."
  board: "**Legt den Spielplan aus.** Der gelbe Boxenstopp mit der Flagge ist Start und Ziel. Legt die beiden Flaggen daneben."
  landing: Die Sackgasse ist offen. Legt also die **Rampe** wie im Bild auf das **Landefeld**.
  no_entry: Legt die **Sperre** an die **Einfahrt der Sackgasse**.
  drivers: "**Nehmt je eine Fahrertafel**, Auto und Rundenzähler mit derselben Nummer und eine Spielhilfe. Das Auto kommt auf den Start, der Zähler auf Runde 1."
  grid: "Wird es am Start zu eng, legt die Startaufstellung daneben: Sie gehört zu diesem Feld."
  first: "**Würfelt.** Wer die höchste Zahl hat, beginnt; bei Gleichstand wird neu gewürfelt. Danach geht es immer im Uhrzeigersinn weiter."
  marker: Wer beginnt, bekommt den Startspielermarker.
  vehicles: >-
    **Mischt die Fahrzeugkarten**, zieht reihum je eine und deckt sie auf. Ihr startet ohne Boosts, wenn die Karte nichts
    anderes sagt.
  decks: "**Mischt die anderen Stapel** einzeln und legt sie verdeckt bereit, die Marker daneben."
  tokens: "**Legt die Marker** für alle erreichbar bereit."
  deal: Teilt allen je **{starting_hand}** vom Stapel der Boxenkarten aus. Handkarten bleiben geheim.
  start_card: "[smash_ruling] *Die Startkarte eines Fahrzeugs wird vor dem Austeilen aus dem Stapel gesucht.*"
turn:
  title: Dein Zug
  order: "Ein Zug hat drei Schritte: **fahren**, **angreifen**, **Zug beenden**."
  no_attack: "In deinem Zug **fährst** du und **beendest** dann den Zug."
  cards: "Im ganzen Zug darfst du bis zu **{cards_per_turn}** spielen. Der Balken unter dem Bild sagt, wann du eine Karte spielen darfst. Gespielte Karten kommen offen auf die Ablage."
  limits: "Du darfst höchstens [smash_boost] **{boost_limit}** und [smash_card] **{hand_limit}** haben. [smash_ruling] *Was darüber hinausgeht, nimmst du nicht.*"
  boost_limit: "Du darfst höchstens [smash_boost] **{boost_limit}** haben. [smash_ruling] *Was darüber hinausgeht, nimmst du nicht.*"
move:
  title: Fahren
  drift: "**Entscheide, ob du driftest.** Ein Drift kostet [smash_boost] **{drift_cost}**; dafür wirfst du zwei Würfel statt nur einen."
  free_drift: "**Entscheide, ob du driftest.** Ein Drift kostet nichts; du wirfst zwei Würfel statt nur einen."
  before: Karten mit „Vor dem Wurf“ spielst du jetzt.
  roll: "**Wirf** [smash_die] einen Würfel, beim Drift zwei."
  fuel: "Danach darfst du [smash_fuel] Treibstoff spielen. [smash_ruling] *Du kennst dabei schon deinen Wurf.*"
  count: "**Zähle deine Punkte:** die Augen, dazu **1 für jeden Boost**, den du hast. [smash_ruling] *Die Boosts werden nicht verbraucht.*"
  spend: "**Zähle deine Punkte:** die Augen, dazu **1 für jeden Boost**, den du jetzt freiwillig abgibst."
  changes: Dazu kommen dein Treibstoff und jedes Plus oder Minus, das Karten für diese Fahrt bewirken. Weniger als 0 gibt es nicht.
  drive: "**Fahre** in Pfeilrichtung. Die Zahl auf einem Feld gibt an, was es kostet, **hineinzufahren**. Bezahle Feld für Feld, solange die Punkte reichen; der Rest verfällt. [smash_ruling] *Du darfst nicht früher halten. Mehrere Autos dürfen auf einem Feld stehen, und Überholen ist immer erlaubt.*"
  pit: "**Nimm** [smash_boost] 1 Boost und [smash_card] 2 Boxenkarten für jeden gelben Boxenstopp, in den du fährst, auch beim Durchfahren. Die Karten darfst du noch in diesem Zug spielen."
  bare_pit: "**Nimm** [smash_boost] 1 Boost für jeden gelben Boxenstopp, in den du fährst, auch beim Durchfahren."
  stuck: >-
    **Festgefahren?** Kommst du kein einziges Feld voran, ziehe eine [smash_breakdown] Pannenkarte und führe sie aus. Ist
    sie nicht dauerhaft, wirf sie danach ab.
  no_breakdown: "**Festgefahren?** Kannst du das nächste Feld nicht bezahlen, bleibst du stehen."
  markers: >-
    **Als Gedächtnisstütze** liegen deine Boosts auf deiner Fahrertafel. Verändert eine Karte deine **nächste Fahrt**,
    lege Marker in diesem Wert auf dein Porträt. Gib sie zurück, wenn du die Punkte dieser Fahrt zählst.
  rulings:
    gains: Was du unterwegs bekommst, verlängert die laufende Fahrt nicht.
    paid: Boosts, die du für einen Drift bezahlt hast, zählen für diese Fahrt nicht mehr.
    pending: Änderungen deiner nächsten Fahrt addieren sich und sind danach verbraucht, auch wenn du stehen bleibst.
    empty: Musst du von einem leeren Stapel ziehen, mische seine Ablage zu einem neuen. Ohne Ablage ziehst du nichts.
    discard: Du darfst eine Karte ohne Wirkung spielen. Einfach abwerfen darfst du sie nicht.
    tokens: Braucht eine Karte einen Marker und ist keiner mehr da, kannst du sie nicht spielen. Eine Panne wird dann nur abgeworfen.
spaces:
  title: Sonderfelder
  pit: "Jedes Mal, wenn du hineinfährst, bekommst du 1 Boost und 2 Boxenkarten. Ab dem Ende von Runde 1 gilt das auch für den Start."
  bare_pit: "Jedes Mal, wenn du hineinfährst, bekommst du 1 Boost. Ab dem Ende von Runde 1 gilt das auch für den Start."
  accelerator: Beginnt deine Fahrt hier, darfst du gratis driften.
  no_turbo: Beginnt deine Fahrt hier, bringen Boosts keine Punkte. Einen Drift darfst du trotzdem bezahlen.
  turret: "Beendest du hier deinen Zug, verlierst du je Turm 1 Boost. [smash_ruling] *Das gilt schon im Zug der Ankunft.*"
  shortcut_name: Abkürzung
  shortcut: "An der Gabelung führt ein Pfeil über den Rand der Hauptstrecke. Du darfst ihm in die Abkürzung folgen. [smash_ruling] *Die Punkte müssen für ihr erstes Feld reichen. Du musst nie abbiegen, selbst wenn du dann festsitzt.*"
  dead_end_name: Sackgasse
  dead_end: >-
    Die Sperre an der Einfahrt schließt sie. Ist sie offen, führt ihr letztes Feld zum Landefeld, auf dem die Rampe liegt.
    [smash_ruling] *Es kostet so viel wie sonst. Ein Sprung über den Start vollendet die Runde.*
attack:
  title: Angreifen
  any: "Ab deinem zweiten Zug darfst du nach der Fahrt [smash_weapon] Waffen gegen beliebige Gegner spielen. [smash_ruling] *Die Entfernung spielt keine Rolle.*"
  near: "Ab deinem zweiten Zug darfst du nach der Fahrt [smash_weapon] Waffen gegen Gegner spielen, die bis zu **{weapon_range}** vor oder hinter dir stehen. In welcher Runde sie sind, spielt keine Rolle."
  hit: >-
    Wirf für jede Waffe einen Würfel. **Du triffst, wenn er mindestens die** [smash_armour] **Panzerung des Gegners
    zeigt**; führe dann die Karte aus. [smash_ruling] *Jede Waffe hat ihr eigenes Ziel und wird vor der nächsten
    abgehandelt. Auch wenn der Schuss danebengeht, ist sie verbraucht. Eine Panne hindert dich nicht am Angriff.*
  shield: "**Schilde** spielst du im Zug eines Gegners; sie verbrauchen Boosts. [smash_house] *Ein Schild wehrt einen Treffer nach dem Wurf ab und zählt nicht zum Kartenlimit eines Zuges.*"
  lay_mine: >-
    **Minen** legst du auf ein Feld, in das du in diesem Zug gefahren bist, auch auf dein jetziges. Das Feld kostet dann
    **{mine_cost}**, bis ein Auto hineinfährt und die Mine damit entfernt. [smash_ruling] *Eine Mine zählt als Waffe und
    braucht keinen Wurf.*
  knock: "**Zurückgeworfen?** Zähle Felder, nicht Punkte. Landest du auf einem Boxenstopp, bekommst du, was er bietet. Landest du auf einer Mine, entfernst du sie."
  rulings:
    mine: Deine eigene Mine kostet dich genauso viel wie deine Gegner. Auf jedem Feld liegt höchstens eine Mine, und es behält seine Wirkung. Wer nicht gefahren ist, legt keine.
    knock: Beim Zurückwerfen zählt nur das Feld, auf dem du landest. An einer Einmündung geht es auf der Hauptstrecke zurück, auf einer Abkürzung entlang der Abkürzung.
    start: >-
      Wirst du auf den Start zurückgeworfen, bleibt die Runde gezählt; fällst du hinter ihn zurück, geht auch dein
      Rundenzähler zurück. In Runde 1 geht es höchstens bis zum Start zurück, und du bekommst dort nichts.
    steal: Ein Gegner verliert gestohlene Boosts auch dann, wenn du keinen Platz dafür hast.
    joined: >-
      Ein Wurf gilt für alle Wirkungen einer Waffe, in der gedruckten Reihenfolge. Geht der Schuss daneben oder wird er
      abgewehrt, tritt keine davon ein.
    leader: Der vorderste Gegner ist der, dem die wenigsten Punkte bis zum Ziel fehlen; du selbst zählst nicht mit. Bei Gleichstand wählst du.
    all: Greifst du alle an, würfelst du im Uhrzeigersinn gegen einen nach dem anderen. Ein Schild schützt nur den, der ihn spielt.
end:
  title: Zug beenden
  text: "Für jeden [smash_turret] Turm auf deinem Feld verlierst du 1 Boost. Dann ist dran, wer links von dir sitzt."
  plain: Nun ist dran, wer links von dir sitzt.
win:
  title: Spielende
  laps: Jedes Mal, wenn du den Start erreichst oder passierst, rückt dein Rundenzähler weiter.
  at_once: "**Wer zuerst {laps} schafft, gewinnt.** [smash_ruling] *Dazu genügt es, auf das Startfeld zu fahren. Das Rennen endet sofort.*"
  round: "Hat ein Auto **{laps}** geschafft, spielt weiter, bis alle gleich oft am Zug waren. Autos im Ziel sind aus dem Spiel. **Alle im Ziel teilen sich den Sieg.**"
  places: "[smash_ruling] *Die Übrigen werden danach platziert, wie viele Punkte ihnen auf dem günstigsten Weg ins Ziel fehlen. Es gelten die gedruckten Kosten. Bei Gleichstand teilen sie den Platz.*"
examples:
  move_topic: Eine Fahrt
  drift_topic: Ein Drift
  attack_topic: Ein Angriff
  ramp_topic: Wohin kommt die Rampe?
  roll: "{first} würfelt eine **{roll}**."
  fuel: "Sie spielt **{card}**: **+{amount}**."
  held: "Sie hat {boosts}: **+{amount}**."
  spent: "Sie gibt {boosts} ab: **+{amount}**."
  paid: "{first} zahlt {drift_cost} für einen Drift und würfelt **{roll}** und **{other}**."
  free: "{first} driftet gratis und würfelt **{roll}** und **{other}**."
  total: "Das macht **{points}**."
  drives: "Sie fährt {spaces} weit und zahlt {costs}."
  rest: "Das nächste Feld kostet {cost}, sie hat aber nur noch {left} und bleibt stehen."
  exact: Damit sind alle Punkte verbraucht.
  stuck: Das nächste Feld kostet {cost}, also sitzt sie fest.
  pit: Unterwegs kommt sie durch einen Boxenstopp und versorgt sich dort.
  where: "Sie beginnt links, auf Teil {tile} von „{circuit}“. Unter jedem Feld: die übrigen Punkte."
  left: "Sie beginnt links. Unter jedem Feld: die übrigen Punkte."
  attack: "{first} spielt **{card}** gegen {second}. Sein Fahrzeug **{vehicle}** hat Panzerung **{armour}**. Sie würfelt eine **{armour}**: Treffer! Mit {less} oder weniger hätte sie ihn verfehlt."
  ramp: "Auf „{circuit}“ kostet die Hauptstrecke nach der Gabelung {costs}. Die Rampe kommt auf das letzte dieser Felder."
  sums: "Unter jedem Feld: die Summe bis dorthin."
circuits:
  title: Die Kurse
  intro: >-
    Jeder Plan zeigt die Teile, den [smash_flag] Start und die Fahrtrichtung. Zu zweit empfehlen sich sechs Teile, an
    einem vollen Tisch vier. [smash_house] *Teile und Kurse sind eigene Entwürfe.*
  facts: "Teile {tiles}. Start auf {start}. Eine Runde hat {spaces} und kostet {points}."
  board: "Eine Runde hat {spaces} und kostet {points}."
  landing: "[smash_ramp] Die Rampe zeigt das Landefeld."
  no_entry: "[smash_no_entry] Die Sackgasse ist gesperrt."
  own: Einen eigenen Kurs legen
  four: "**Wählt Teile.** Vier Kurven in derselben Richtung ergeben einen Ring. Die Kurven sind {corners}."
  six: "Für sechs Teile legt ihr Kurve, Kurve, Gerade und dasselbe noch einmal. Die Geraden sind {straights}."
  join: "**Legt sie aneinander.** Dreht jedes Teil so, dass die Pfeile von einem zum nächsten führen, bis sich der Ring schließt."
  start: "**Wählt einen Boxenstopp** der Hauptstrecke als Start und Ziel und legt die Flaggen dazu."
  dead_end: "**Gibt es eine Sackgasse**, einigt euch: Entweder schließt ihr sie mit der Sperre an der Einfahrt, oder ihr öffnet sie und legt die Rampe auf das Landefeld."
  ramp_title: Die Rampe
  count: "Die Rampe führt **{ramp} Punkte** weit, aufgerundet. [smash_ruling] *Zählt die Kosten der Hauptstrecke nach der Gabelung zusammen. Das erste Feld, bei dem die Summe {ramp} erreicht, ist das ganze Rennen lang das Landefeld und bekommt die Rampe. Ein Sprung über den Start vollendet die Runde und kann das Rennen entscheiden; übersprungene Felder bringen nichts.*"
cards:
  title: Die Karten
  key: >-
    [smash_original] steht für eine Karte des Originalspiels, [smash_house] für eine eigene Karte oder einen Originalnamen
    mit eigener Wirkung. Wie oft jede Karte vorkommt, haben wir festgelegt.
  pitstop: Boxenkarten
  breakdown: Pannenkarten
  vehicles: Fahrzeuge
  card: Karte
  when: Wann
  effect: Wirkung
  armour: Panzerung
  ability: Fähigkeit
  permanent: "Eine dauerhafte Panne kommt nicht mehr in den Stapel zurück, sobald sie gewirkt hat. Gilt auf dem Feld schon ein Boost-Verbot oder stehen dort schon zwei Türme, wird die entsprechende Karte nur abgeworfen. [smash_ruling] *Ein gedruckter Turm zählt mit. Die Panzerung sinkt jeweils um 1. Eine Panne, die dein Fahrzeug nicht trifft, wird abgeworfen.*"
  rulings:
    leaves: Eine Karte verlässt deine Hand, bevor du mit ihr ziehst oder suchst, und kommt erst danach auf die Ablage.
    search: Gesucht wird nur im Nachziehstapel, auch wenn dort nichts zu finden ist.
    set_die: Zwei Karten, die einen Würfel festlegen, legen beide Würfel eines Drifts fest.
    after: >-
      Karten mit „Jederzeit nach dem Wurf“ oder „Vor oder nach dem Wurf“ darfst du bis zum Ende deines Zuges spielen.
      Gemeint ist der Wurf für die Fahrt.
variants:
  title: Varianten
  intro: Einigt euch vor dem Rennen, ob eine Variante gilt. Sie hat Vorrang vor diesen Regeln und den Kartentexten.
  in_force: Diese Ausgabe folgt der Variante bereits.
  same: Sie ändert nichts.
  vehicle: "**{name}** hat [smash_armour] Panzerung **{armour}**."
  without: Gespielt wird ohne {names}.
options:
  laps: Ein Rennen geht über **{laps}**.
  hand_limit: Du hast höchstens **{hand_limit}** auf der Hand.
  starting_hand: Alle bekommen zu Beginn **{starting_hand}**.
  cards_per_turn: Du spielst höchstens **{cards_per_turn}** pro Zug.
  boost_limit: Du hast höchstens **{boost_limit}**.
  drift_cost: Ein Drift kostet **{drift_cost}**.
  mine_cost: Ein Feld mit einer Mine kostet **{mine_cost}**.
  weapons_per_turn:
    "on": "Die Zahl deiner Waffen pro Zug ist auf **{weapons_per_turn}** begrenzt."
    "off": "**Jede Karte**, die du in einem Zug spielst, darf eine Waffe sein."
  weapon_range:
    "on": Waffen reichen **{weapon_range}** nach vorn oder hinten. Für Minen gilt das nicht.
    "off": Waffen reichen **beliebig weit**.
  spend_boosts:
    "on": Nach dem Wurf wählst du, wie viele Boosts du für je +1 einsetzt. **Sie sind danach verbraucht.**
    "off": Jeder Boost gibt +1 und wird **nicht verbraucht**.
  finish_round:
    "on": "**Die letzte Spielrunde wird zu Ende gespielt.** Alle im Ziel teilen sich den Sieg."
    "off": Das Rennen **endet sofort**, wenn ein Auto im Ziel ist.
aid:
  title: Spielhilfe
  drift: "**Drift?** Zahle [smash_boost] {drift_cost} für zwei Würfel."
  free_drift: "**Drift?** Zwei Würfel kosten nichts."
  roll: "**Würfle** und spiele dann [smash_fuel] Treibstoff."
  bare_roll: "**Würfle.**"
  count: "**Punkte** = Augen + Boosts ± Karten."
  spend: "**Punkte** = Augen + abgegebene Boosts ± Karten."
  drive: "**Fahre** und bezahle jedes neue Feld."
  stuck: "**Kein Feld geschafft?** Ziehe eine [smash_breakdown] Pannenkarte."
  shoot: "**Greife an**, ab deinem zweiten Zug: [smash_weapon] Waffe spielen, mindestens die [smash_armour] Panzerung würfeln."
  near: "Reichweite: {weapon_range}."
  weapons: "Höchstens {weapons_per_turn} pro Zug."
  end: "**Ende:** Verliere 1 Boost je [smash_turret] hier."
  most: "Höchstens **{cards_per_turn}** pro Zug, **{hand_limit}** auf der Hand und **{boost_limit}**."
  most_boosts: "Du darfst höchstens **{boost_limit}** haben."
  goal: "Wer zuerst **{laps}** schafft, gewinnt."
  pit: "**Boxenstopp:** Nimm 1 Boost und 2 Karten, auch beim Durchfahren."
  bare_pit: "**Boxenstopp:** Nimm 1 Boost, auch beim Durchfahren."
  accelerator: "**Beschleuniger:** Fährst du hier los, darfst du gratis driften."
  no_turbo: "**Boost-Verbot:** Fährst du hier los, bringen Boosts keine Punkte."
  turret: "**Geschützturm:** Endet dein Zug hier, verlierst du je Turm 1 Boost."
  shortcut: "**Abkürzung:** Du darfst abbiegen, wenn du ihr erstes Feld bezahlen kannst."
  ramp: "**Rampe:** Eine offene Sackgasse führt auf das Feld mit diesem Marker."
  mine: "**Mine:** Ihr Feld kostet {mine_cost}, bis ein Auto hineinfährt."
  pending: "**Nächste Fahrt:** Rechne diese Marker ein und gib sie dann zurück."
