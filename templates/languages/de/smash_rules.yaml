counts:
  laps: {one: 1 Runde, other: "{count} Runden"}
  cards: {one: 1 Karte, other: "{count} Karten"}
  boosts: {one: 1 Boost, other: "{count} Boosts"}
  spaces: {one: 1 Feld, other: "{count} Felder"}
  points: {one: 1 Punkt, other: "{count} Punkte"}
intro:
  story: "Auf dem Schrottplatz heulen die Motoren! Würfelt, driftet um die Kurven und macht euren Gegnern das Leben schwer. **Wer zuerst {laps} schafft, gewinnt.**"
  key: "Normaler Text ist das Originalspiel von Fabrizio Gualdoni. [smash_ruling] *kennzeichnet eine Auslegung*, wo das Original schweigt, und [smash_house] *eine Hausregel*, die diese Ausgabe ergänzt."
  options: Regeloptionen in diesem Spiel
  changed: Sie weichen vom Original ab. Diese Regeln und die Karten berücksichtigen sie schon.
boxes: {rulings: "Auslegungen: für den Zweifelsfall", example: "Beispiel: {topic}", variant: "Variante: {name}"}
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
  turret: "{count} Türme"
  radiation: "{count} × Strahlung"
  flag: "{count} Startflaggen"
  lap: "{count} Rundenzähler"
  ramp: 1 Rampe / Sperre
  supply: Dazu braucht ihr zwei sechsseitige Würfel oder einen pro Person. Statt der Papierautos könnt ihr farbige Holzwürfel nehmen.
setup:
  title: Spielaufbau
  tiles: "**Legt die Strecke.** Für „{circuit}“ legt ihr die Teile **{tiles}** wie im Bild, sodass die Pfeile in einer Richtung herumführen. Die beiden Flaggen kommen an den gelben Boxenstopp auf **{start}**: Er ist Start und Ziel."
  board: "**Legt den Spielplan aus.** Der gelbe Boxenstopp mit der Flagge ist Start und Ziel. Legt die beiden Flaggen daneben."
  ramp: Legt die **Rampe** ans Ende der Sackgasse.
  no_entry: Schließt die Sackgasse mit der **Sperre**.
  drivers: "**Nehmt je eine Fahrertafel**, dazu Auto und Rundenzähler mit derselben Nummer. Das Auto kommt auf den Start, der Zähler auf Runde 1."
  first: "**Würfelt.** Die höchste Zahl beginnt; bei Gleichstand wird neu gewürfelt. Danach geht es immer im Uhrzeigersinn weiter."
  vehicles: "**Zieht reihum eine verdeckte Fahrzeugkarte.** Deckt sie auf und nehmt, was sie euch gibt. Sonst startet ihr ohne Boosts."
  decks: "**Mischt jeden Stapel** und legt ihn verdeckt bereit, die Marker daneben."
  tokens: "**Legt die Marker** für alle erreichbar bereit."
  deal: "Alle bekommen **{starting_hand}** vom Boxenstapel und halten sie geheim."
  start_card: "[smash_ruling] *Die Startkarte eines Fahrzeugs wird vor dem Austeilen aus dem Stapel gesucht.*"
turn:
  title: Dein Zug
  order: "Ein Zug hat drei Schritte: **fahren**, **angreifen**, **Zug beenden**."
  no_attack: "In deinem Zug **fährst** du und **beendest** dann den Zug."
  cards: "Im ganzen Zug darfst du bis zu **{cards_per_turn}** spielen. Wann, steht im Band unter dem Kartenbild. Gespielte Karten kommen offen auf die Ablage."
  limits: "Du hast höchstens [smash_boost] **{boost_limit}** und [smash_card] **{hand_limit}**. [smash_ruling] *Was darüber hinausgeht, nimmst du nicht.*"
  boost_limit: "Du hast höchstens [smash_boost] **{boost_limit}**. [smash_ruling] *Was darüber hinausgeht, nimmst du nicht.*"
move:
  title: Fahren
  drift: "**Entscheide, ob du driftest.** Ein Drift kostet [smash_boost] **{drift_cost}**; dafür wirfst du zwei Würfel statt nur einen."
  free_drift: "**Entscheide, ob du driftest.** Ein Drift kostet nichts; du wirfst zwei Würfel statt nur einen."
  before: Spiele jetzt Karten mit „Vor dem Wurf“.
  roll: "**Wirf** [smash_die] einen Würfel, beim Drift zwei."
  fuel: "Danach darfst du [smash_fuel] Treibstoff spielen. [smash_ruling] *Du siehst den Wurf vorher.*"
  count: "**Zähle deine Punkte:** die Augen, dazu **1 für jeden Boost**, den du hast. [smash_ruling] *Die Boosts werden nicht verbraucht.*"
  spend: "**Zähle deine Punkte:** die Augen, dazu **1 für jeden Boost**, den du jetzt freiwillig abgibst."
  changes: Dazu kommen dein Treibstoff und jedes Plus oder Minus, das Karten für diese Fahrt bewirken. Weniger als 0 gibt es nicht.
  drive: "**Fahre** in Pfeilrichtung. Die Zahl auf einem Feld ist der Preis, um **hineinzufahren**. Bezahle Feld für Feld, solange die Punkte reichen; der Rest verfällt. [smash_ruling] *Du darfst nicht früher halten. Autos teilen sich Felder und überholen frei.*"
  pit: "**Nimm** [smash_boost] 1 Boost und [smash_card] 2 Boxenkarten für jeden gelben Boxenstopp, in den du fährst, auch beim Durchfahren. Du darfst sie noch in diesem Zug spielen."
  bare_pit: "**Nimm** [smash_boost] 1 Boost für jeden gelben Boxenstopp, in den du fährst, auch beim Durchfahren."
  stuck: "**Festgefahren?** Kommst du kein einziges Feld voran, ziehe eine [smash_breakdown] Pannenkarte und führe sie aus."
  no_breakdown: "**Festgefahren?** Kannst du das nächste Feld nicht bezahlen, bleibst du stehen."
  rulings:
    gains: Was du unterwegs bekommst, verlängert die laufende Fahrt nicht.
    paid: Boosts, die du für einen Drift bezahlt hast, zählen für diese Fahrt nicht mehr.
    pending: Änderungen deiner nächsten Fahrt addieren sich und sind danach verbraucht, auch wenn du stehen bleibst.
    empty: Musst du von einem leeren Stapel ziehen, mische seine Ablage zu einem neuen. Ohne Ablage ziehst du nichts.
    discard: Du darfst eine Karte ohne Wirkung spielen. Anders wirst du freiwillig keine los.
    tokens: Ist der Marker für eine Karte aufgebraucht, kannst du sie nicht spielen. Eine Panne wird dann nur abgeworfen.
spaces:
  title: Sonderfelder
  pit: "Jedes Mal, wenn du hineinfährst, bekommst du 1 Boost und 2 Boxenkarten. Ab dem Ende von Runde 1 gilt das auch für den Start."
  bare_pit: "Jedes Mal, wenn du hineinfährst, bekommst du 1 Boost. Ab dem Ende von Runde 1 gilt das auch für den Start."
  accelerator: Beginnt deine Fahrt hier, darfst du gratis driften.
  no_turbo: Beginnt deine Fahrt hier, bringen Boosts keine Punkte. Einen Drift darfst du trotzdem bezahlen.
  turret: "Beendest du hier deinen Zug, verlierst du je Turm 1 Boost. [smash_ruling] *Das gilt schon im Zug der Ankunft.*"
  shortcut_name: Abkürzung
  shortcut: "Führt ein Pfeil über den Rand der Hauptstrecke, darfst du ihm in die Nebenstraße folgen. [smash_ruling] *Die Punkte müssen für ihr erstes Feld reichen. Du musst nie abbiegen, selbst wenn du dann festsitzt.*"
  dead_end_name: Sackgasse
  dead_end: "Die Sperre schließt sie. Mit der Rampe führt ihr letztes Feld zum Landefeld. [smash_ruling] *Es kostet so viel wie sonst.*"
attack:
  title: Angreifen
  any: "Ab deinem zweiten Zug darfst du nach der Fahrt eine [smash_weapon] Waffe gegen einen beliebigen Gegner spielen. [smash_ruling] *Die Entfernung ist egal.*"
  near: "Ab deinem zweiten Zug darfst du nach der Fahrt eine [smash_weapon] Waffe gegen einen Gegner spielen, der bis zu **{weapon_range}** vor oder hinter dir steht. Runden zählen dabei nicht."
  roll: "Wirf einen Würfel. **Du triffst, wenn du mindestens seine** [smash_armour] **Panzerung würfelst**; führe dann die Karte aus. [smash_ruling] *Jede Waffe hat ihren eigenen Wurf, auch nach einer Panne. Verfehlt sie, ist sie trotzdem weg.*"
  shield: "**Schilde** spielst du im Zug eines Gegners; sie verbrauchen Boosts. [smash_house] *Ein Schild wehrt einen Treffer nach dem Wurf ab und zählt bei niemandem zu den Karten des Zugs.*"
  mine: "**Minen** legst du auf ein Feld, in das du in diesem Zug gefahren bist, auch auf dein jetziges. Es kostet **{mine_cost}**, bis ein Auto hineinfährt und die Mine damit entfernt. [smash_ruling] *Eine Mine zählt als Waffe und braucht keinen Wurf.*"
  knock: "**Zurückgeworfen?** Zähle Felder, nicht Punkte. Landest du auf einem Boxenstopp, bedienst du dich dort. Landest du auf einer Mine, entfernst du sie."
  rulings:
    mine: Deine eigene Mine kostet dich so viel wie alle anderen. Ein Feld fasst eine Mine und behält seine Zeichen. Wer nicht gefahren ist, legt keine.
    knock: Beim Zurückwerfen zählt nur das Feld, auf dem du landest. An einer Einmündung geht es auf der Hauptstrecke zurück, auf einer Abkürzung entlang der Abkürzung.
    start: Landest du auf dem Start, behältst du die Runde; fällst du hinter ihn zurück, verlierst du sie wieder. In Runde 1 bleibst du am Start stehen und bekommst nichts.
    steal: Ein Gegner verliert gestohlene Boosts auch dann, wenn du keinen Platz dafür hast.
    joined: Ein Wurf gilt für alle Wirkungen einer Waffe, in der gedruckten Reihenfolge. Verfehlt sie oder wird sie abgewehrt, tritt keine davon ein.
    leader: Der vorderste Gegner ist der, dem die wenigsten Punkte bis zum Ziel fehlen; du selbst zählst nicht mit. Bei Gleichstand wählst du.
    all: Greifst du alle an, würfelst du im Uhrzeigersinn gegen einen nach dem anderen. Ein Schild schützt nur den, der ihn spielt.
end:
  title: Zug beenden
  text: "Für jeden [smash_turret] Turm auf deinem Feld verlierst du 1 Boost. Dann ist dran, wer links von dir sitzt."
  plain: Nun ist dran, wer links von dir sitzt.
win:
  title: Spielende
  laps: Jedes Mal, wenn du auf das Startfeld fährst, rückt dein Rundenzähler weiter.
  at_once: "**Wer zuerst {laps} schafft, gewinnt.** [smash_ruling] *Dazu genügt es, auf das Startfeld zu fahren. Das Rennen endet sofort.*"
  round: "Hat ein Auto **{laps}** geschafft, spielt weiter, bis alle so viele Züge hatten wie die Person, die begonnen hat. Autos im Ziel sind aus dem Spiel. **Alle im Ziel teilen sich den Sieg.**"
  places: "[smash_ruling] *Die Übrigen werden nach ihrem billigsten Weg ins Ziel platziert, zu den gedruckten Preisen. Bei Gleichstand teilen sie den Platz.*"
examples:
  move_topic: eine Fahrt
  drift_topic: ein Drift
  attack_topic: ein Angriff
  ramp_topic: die Rampe abzählen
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
  pit: Unterwegs bedient sie sich am Boxenstopp.
  where: "Sie beginnt links, auf Teil {tile} von „{circuit}“. Unter jedem Feld: die übrigen Punkte."
  left: "Sie beginnt links. Unter jedem Feld: die übrigen Punkte."
  attack: "{first} spielt **{card}** gegen {second}, dessen Fahrzeug **{vehicle}** Panzerung **{armour}** hat. Sie würfelt eine **{armour}**: Treffer! Mit {less} oder weniger hätte sie verfehlt."
  ramp: "Auf „{circuit}“ kostet die Hauptstrecke nach der Gabelung {costs}. Das letzte dieser Felder ist das Landefeld."
  sums: "Unter jedem Feld: die Summe bis dorthin."
circuits:
  title: Die Kurse
  intro: "Jeder Plan zeigt die Teile, den [smash_flag] Start und die Fahrtrichtung. Sechs Teile passen zu zwei Personen, vier zu einem vollen Tisch. [smash_house] *Teile und Kurse sind eigene Entwürfe.*"
  facts: "Teile {tiles}. Start auf {start}. Eine Runde hat {spaces} und kostet {points}."
  board: "Eine Runde hat {spaces} und kostet {points}."
  ramp: "[smash_ramp] Die Rampe führt in den Kreis."
  no_entry: "[smash_no_entry] Die Sackgasse ist gesperrt."
  own: Einen eigenen Kurs legen
  four: "**Wählt Teile.** Vier Kurven in derselben Richtung ergeben einen Ring. Die Kurven sind {corners}."
  six: "Für sechs Teile legt ihr Kurve, Kurve, Gerade und dasselbe noch einmal. Die Geraden sind {straights}."
  join: "**Legt sie aneinander.** Dreht jedes Teil so, dass die Pfeile von einem zum nächsten führen, bis sich der Ring schließt."
  start: "**Wählt einen Boxenstopp** der Hauptstrecke als Start und Ziel und legt die Flaggen dazu."
  dead_end: "**Gibt es eine Sackgasse**, einigt euch, ob ihr sie mit der Sperre schließt oder mit der Rampe öffnet."
  ramp_title: Die Rampe
  count: "Die Rampe führt **{ramp} Punkte** weit, aufgerundet. [smash_ruling] *Zählt die Preise der Hauptstrecke nach der Gabelung zusammen. Das erste Feld, bei dem die Summe {ramp} erreicht, ist das ganze Rennen lang das Landefeld. Ein Sprung über den Start zählt die Runde und kann das Rennen entscheiden; übersprungene Felder bringen nichts.*"
cards:
  title: Die Karten
  key: "[smash_original] ist eine Karte des Originalspiels, [smash_house] eine eigene Karte oder ein Originalname mit eigenem Effekt. Die Anzahl jeder Karte ist eine Hausregel."
  pitstop: Boxenkarten
  breakdown: Pannenkarten
  vehicles: Fahrzeuge
  card: Karte
  when: Wann
  effect: Wirkung
  armour: Panzerung
  ability: Fähigkeit
  permanent: "Eine dauerhafte Panne bleibt für immer aus dem Stapel, sobald sie gewirkt hat. Strahlung auf einem Feld ohne Turbo oder ein dritter Turm auf einem Feld wird nur abgeworfen. [smash_ruling] *Ein gedruckter Turm zählt mit. Die Panzerung sinkt jeweils um 1. Eine Panne, die dein Fahrzeug nicht trifft, wird abgeworfen.*"
  rulings:
    leaves: Eine Karte verlässt deine Hand, bevor du mit ihr ziehst oder suchst, und kommt erst danach auf die Ablage.
    search: Gesucht wird nur im Stapel, und vielleicht findest du nichts.
    set_die: Zwei Karten, die einen Würfel festlegen, legen beide Würfel eines Drifts fest.
    after: Eine Karte mit „Nach dem Wurf“ darfst du vom Wurf für die Fahrt bis zum Ende deines Zugs spielen.
variants:
  title: Varianten
  intro: Einigt euch vor dem Rennen auf eine Variante. Sie geht diesen Regeln und den Kartentexten vor.
  in_force: Dieses Spiel ist mit dieser Variante gedruckt.
  same: Sie ändert nichts.
  vehicle: "**{name}** hat [smash_armour] Panzerung **{armour}**."
  without: "Lasst weg: {names}."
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
    "off": "**Jede Karte** deines Zugs darf eine Waffe sein."
  weapon_range:
    "on": Waffen reichen **{weapon_range}** nach vorn oder hinten. Für Minen gilt das nicht.
    "off": Waffen reichen **beliebig weit**.
  spend_boosts:
    "on": Nach dem Wurf wählst du, wie viele Boosts ihr +1 geben. **Diese sind verbraucht.**
    "off": Jeder Boost gibt +1 und wird **nicht verbraucht**.
  finish_round:
    "on": "**Die letzte Spielrunde wird zu Ende gespielt.** Alle im Ziel teilen sich den Sieg."
    "off": Das Rennen **endet sofort**, wenn ein Auto im Ziel ist.
aid:
  title: Spielhilfe
  goal: "Wer zuerst **{laps}** schafft, gewinnt."
  drift: "**Driften?** Zahle [smash_boost] {drift_cost} für zwei Würfel."
  roll: "**Würfeln**, dann [smash_fuel] Treibstoff spielen."
  bare_roll: "**Würfeln.**"
  count: "**Punkte** = Augen + Boosts ± Karten."
  spend: "**Punkte** = Augen + abgegebene Boosts ± Karten."
  drive: "**Fahren** und jedes Feld bezahlen, in das du fährst."
  stuck: "**Kein Feld geschafft?** Ziehe eine [smash_breakdown] Panne."
  attack: "Eine [smash_weapon] Waffe, nicht im ersten Zug. Du triffst, wenn du mindestens die [smash_armour] Panzerung würfelst."
  timing: Wann du Karten spielst
  limits:
    cards_per_turn: {one: Karte pro Zug, other: Karten pro Zug}
    hand_limit: {one: Handkarte, other: Handkarten}
    boost_limit: {one: Boost höchstens, other: Boosts höchstens}
    laps: {one: Runde zum Sieg, other: Runden zum Sieg}
  mine: "Dieses Feld kostet {mine_cost}, bis ein Auto hineinfährt."
