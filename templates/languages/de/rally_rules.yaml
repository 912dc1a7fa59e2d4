title: Spielregeln
advice: Zuerst lesen. Die letzte Seite ist eine Spielhilfe für den Tisch.
rulings: Unsere Auslegung, wo das Original schweigt
where: Etappe {stage}, Feld {position}.

opening:
  idea: >-
    **Eine Wüstenrallye für 2 bis 8 Personen.** Der Spielplan ist ein Netz aus Wegen und verrät nicht, welche die
    richtigen sind. Wie ein echtes Rallyeteam findest du die Strecke mit dem **Roadbook** und holst dir an jedem
    **Kontrollpunkt (CP)** einen Stempel.
  aim:
    one: Erreicht jemand das Ziel, gibt es Punkte für Rückstand und verpasste CPs. **Wer die wenigsten hat, gewinnt.**
    other: >-
      Erreicht jemand das Etappenziel, gibt es Punkte für Rückstand und verpasste CPs. **Wer nach {count} Etappen die
      wenigsten hat, gewinnt.**
  key: >-
    Der Fließtext gibt die Originalregeln von Rallye Raid wieder. Zum Original gehört kein Plan; dieser ist von uns.
    Die Kästen **Unsere Auslegung** klären, was das Original offenlässt. Auch die Personenzahl haben wir festgelegt.
  options: Die Regeloptionen dieser Ausgabe
  unusual: "Ein Stern [rally_option] markiert in den Regeln, was vom Grundspiel abweicht."
  option: "{name}: **{setting}**."

first_game:
  title: Eure erste Partie
  advice: >-
    Fahrt die erste Etappe gemeinsam und sagt jede Abzweigung laut an, bevor jemand zieht. Eine Etappe allein ergibt ein
    kurzes Spiel. Mit Kindern endet jeder Zug an der nächsten Zeile des Roadbooks: Das ist das leichtere Spiel des Originals.

setup:
  title: Vorbereitung
  board: >-
    Legt den **Spielplan** aus, Norden ist oben. Das **Blatt der Rennleitung** kommt verdeckt daneben, denn es zeigt
    die Strecken. Außerdem braucht ihr zwei Würfel und Stifte.
  hand_out: Nimm dir ein **Roadbook**, eine **Bordkarte** (für die Wertung) und die **zwei Figuren** mit derselben Nummer.
  chips:
    one: Dazu kommt dein **Blockade-Chip**.
    other: Dazu kommen deine **{count} Blockade-Chips**.
  start: >-
    Schlag im Roadbook **Etappe {stage}** auf. Die erste Zeile nennt das Planquadrat, in dem das Startschild
    [rally_flag] steht. Stell eine Figur auf das Feld, auf das das Schild zeigt, und die andere auf diese erste Zeile.
  first: Alle würfeln. **Der höchste Wurf beginnt**, danach geht es im Uhrzeigersinn weiter.

reading:
  title: Den Weg finden
  idea: >-
    Wege bestehen aus **Feldern**. Bleib auf deinem Weg bis zur nächsten **Kreuzung**, an der sich drei oder mehr Wege
    treffen. Dort sagt dir das Roadbook, wie es weitergeht. Jede Zeile ist ein **Eintrag**.
  row: Ein Eintrag aus Etappe {stage}, wie er im Roadbook steht.
  place: Dieselbe Stelle auf dem Plan.
  parts:
    total: "**Gesamt.** Dieser Eintrag liegt auf Feld {total}, vom Start aus gezählt."
    partial: "**Teil.** Die Felder seit dem Eintrag davor: hier {partial}. Ein rosa Kästchen warnt vor dicht folgenden Einträgen."
    to_go: "**Rest.** Die Felder bis zum Ziel: hier {to_go}. Das brauchst du für die Wertung."
    tulip: >-
      **Die Skizze** zeigt die Stelle vom Fahrersitz aus. **Du kommst immer von unten** und folgst dem Pfeil. Wege mit
      Querstrich nimmst du nicht. Wegmarken stehen auf derselben Seite wie auf dem Plan. Dreh das Roadbook, bis die Skizze so liegt wie
      die Wege auf dem Plan.
    cap: >-
      **{cap}** ist der Kompasskurs von diesem Feld zum nächsten: 0° ist auf dem Plan oben, 90° rechts, 180° unten und
      270° links. Hier fährst du mit {heading}° weiter.
    signs: >-
      **Hinweise** und die Hindernisse bis zum nächsten Eintrag. **+3** hieße drei Felder weiter, und [rally_wait] sagt,
      wie oft du dort aussetzt. Alle Zeichen sind im Roadbook erklärt.
  habit: >-
    **Deine zweite Figur steht immer auf dem zuletzt erreichten Eintrag.** Die Teilstrecke der Zeile darunter sagt, wie
    weit es von dort zum nächsten ist. Kommt eine Kreuzung zu früh oder zu spät, bist du falsch abgebogen.
  entries: Einträge gibt es an Start und Ziel, an jeder Kreuzung und jedem CP. An Brücken biegt niemand ab.

start:
  title: "Beispiel: der Start"
  story:
    one: Etappe {stage} beginnt im Planquadrat **{square}**, mit Kurs **{heading}°**; der kleine Pfeil zeigt nach Norden. Der nächste Eintrag liegt gleich auf dem nächsten Feld.
    other: Etappe {stage} beginnt im Planquadrat **{square}**, mit Kurs **{heading}°**; der kleine Pfeil zeigt nach Norden. Folge dem Weg {count} Felder weit bis zum nächsten Eintrag.

lost:
  title: Verirrt
  rule: >-
    **Verirrt?** Wer den Weg verliert, **kehrt zum letzten sicher erreichten CP zurück**. Seid ihr euch über die
    Strecke uneins, schaut eine Person auf das Blatt der Rennleitung.
  ruling: >-
    Hast du dich verirrt, kostet die Rückkehr deinen Zug. Ohne Stempel geht es zum Start. Ist das Feld besetzt oder durch Chips abgeschnitten,
    nimm das nächste freie Streckenfeld davor, von dem aus das Ziel erreichbar ist; gibt es keines, bleibst du stehen.
    Ein Hindernis dort kostet nichts.

turn:
  title: Dein Zug
  idea: >-
    Manche Felder sind **Hindernisse**: die Dünen [rally_dune] und die blauen Schilder für Reifenpanne [rally_wheel],
    Reparatur [rally_spanner] und Tanken [rally_fuel]. Bist du an der Reihe, gehst du diese Schritte durch.
  miss: "**Aussetzen?** Musst du wegen eines Hindernisses noch aussetzen, tu es jetzt. Dein Zug ist vorbei."
  roll: "**Wirf beide Würfel** und zieh ihre Summe Feld für Feld die Strecke entlang."
  cp: >-
    **Halte am nächsten CP.** Du brauchst den **genauen Wurf**: Ein Würfel oder die Summe muss dich genau dorthin
    bringen. Dann hakst du ihn auf der Bordkarte ab: Er ist gestempelt.
  traffic: "**Achte auf den Verkehr.**"
  blocked: Jede andere Figur beendet deinen Zug auf dem Feld vor ihr.
  taken: Ist dein letztes Feld besetzt, hältst du auf dem nächsten freien davor, notfalls ohne zu ziehen.
  hazards: "**Auf einem Hindernis gelandet?**"
  passing: Darüberfahren kostet nichts, darauf stehen bleiben auch nicht.
  chip: "**Leg einen Blockade-Chip**, wenn du noch einen hast und willst."
  rulings:
    must_hit: Trifft ein Würfel den CP, musst du ihn nehmen.
    finish: Für das Ziel brauchst du keinen genauen Wurf.
    start: Auf dem Start haben beliebig viele Figuren Platz, und sie halten niemanden auf.
    other_cps: Die CPs anderer Etappen sind gewöhnliche Felder.
    approach_first: Am CP vorbei fährst du nur, wenn keiner der Würfel vor ihm endet.
    pass: Ein CP ist nur verloren, wenn dein Zug trotz Verkehr hinter ihm endet.
    stop_and_pass: Ein CP ist ein Eintrag. Eine zu hohe Summe endet also auf ihm und stempelt ihn.
    entries: Jedes Feld mit einem Eintrag in dieser Etappe beendet deinen Zug, aus jeder Richtung. Andere Kreuzungen nicht.

exact:
  title: "Beispiel: der genaue Wurf"
  story: Wagen 1 steht **{distance} Felder** vor dem nächsten CP. Was bewirken diese Würfe?
  sum: Die Summe ist {sum}. **Zieh auf den CP** und stemple.
  die: Ein Würfel zeigt {distance}. **Zieh auf den CP** und stemple.
  short: Die Summe {sum} reicht nicht. **Zieh {sum} Felder.**
  wait: Die Summe {sum} ist zu hoch, nichts trifft. **Bleib stehen.**
  pass: Die Summe {sum} ist zu hoch, nichts trifft. **Fahr vorbei**, der CP ist verloren.
  stop: Die Summe {sum} ist zu hoch, doch ein CP ist ein Eintrag. **Halte dort** und stemple.
  approach: Die Summe {sum} ist zu hoch. **Zieh {higher} Felder** mit dem höheren Würfel.

traffic:
  title: "Beispiel: Verkehr"
  hazards: >-
    Wagen 1 würfelt {sum}. Wagen 2 steht auf einem Hindernis und darf überholt werden; sein Feld zählt mit. Wagen 3 steht
    auf einem gewöhnlichen Feld und versperrt den Weg. Wagen 1 zieht also nur **{move} Felder**.
  free: >-
    Wagen 1 würfelt {sum}, überholt die Wagen 2 und 3 und zieht alle **{move} Felder**. Die besetzten Felder zählen mit.

blockades:
  title: Blockaden und Umwege
  variant_only: Dieses Kapitel gilt für die Varianten mit Chips.
  lay: >-
    **Leg einen Chip** auf die Strecke zwischen dir und deinem nächsten Verfolger und hake ihn auf der Bordkarte ab.
    Er bleibt bis zum Ende der Etappe liegen.
  way_round: Der Chip muss den Nachfolgenden **einen Umweg** lassen, egal wie lang.
  detour: >-
    Sie **umfahren** ihn, steuern weiterhin jeden CP an und kehren so schnell wie möglich auf die Strecke zurück.
    Hindernisse gelten auch auf dem Umweg.
  rulings:
    when: Du legst ihn am Ende deines Zugs, auch ohne gezogen zu haben, aber nicht beim Aussetzen und nicht im Ziel.
    pursuer: >-
      Dein nächster Verfolger ist, wer den nächstgrößeren Rückstand hat (siehe Wertung). Wer ganz hinten liegt, hat
      keinen und darf keinen Chip legen.
    where: >-
      Der Chip sperrt sein Feld für alle. Es muss frei sein und darf weder Start noch Ziel sein. Mit allen liegenden
      Chips muss jede Figur noch einen Weg ins Ziel haben.
    way: >-
      Nimm den Umweg mit den wenigsten Schritten, die nicht im Roadbook stehen, und dann den insgesamt kürzesten. Bei
      Gleichstand wählst du. Wenden ist erlaubt.
    goal: >-
      Ein CP unter einem Chip oder ein abgeschnittener CP ist verloren: Fahr zum nächsten. Nur der CP zählt, den du gerade
      ansteuerst; an einem späteren oder am Ziel vorbeizukommen, bewirkt nichts. Stehst du schon auf deinem neuen Zielfeld,
      erreichst du es im nächsten Zug, egal was du würfelst.
    oncoming: Eine Figur, die dir entgegenkommt, hält dich nicht auf. Du darfst an ihr vorbei oder auf ihr Feld.

blockade:
  title: "Beispiel: eine Blockade"
  laid: In Etappe {stage} steht Wagen 1 auf Feld {leader} und Wagen 2 auf Feld {pursuer}. Wagen 1 legt einen Chip dazwischen, auf **Feld {chip}**.
  driven: >-
    Wagen 2 muss die Strecke bei Feld {leaves} verlassen und ist bei Feld {returns} wieder auf Kurs. Dazwischen liegen
    **{driven} statt {direct}** Schritte.
  longer: {one: Der Umweg kostet **einen Schritt** mehr., other: "Der Umweg kostet **{count} Schritte** mehr."}
  level: "Der Umweg ist nicht länger als die Strecke: Sieh dir die Nebenwege an, bevor du einen Chip legst."
  shorter:
    one: "Das spart sogar **einen Schritt**: Sieh dir die Nebenwege an, bevor du einen Chip legst."
    other: "Das spart sogar **{count} Schritte**: Sieh dir die Nebenwege an, bevor du einen Chip legst."
  lost:
    one: "Außerdem verliert Wagen 2 einen CP. Strafpunkte: {points}."
    other: "Außerdem verliert Wagen 2 noch {count} CPs. Strafpunkte: {points}."
  caption: Das breite Band ist die Strecke. Die Pfeile zeigen den Umweg.
  nowhere: Die Etappen dieses Plans lassen kaum Umwege zu. Ihr werdet also selten einen Chip legen können.

scoring:
  title: Das Ende einer Etappe
  write: "Dann füllen alle ihre Bordkarte aus:"
  gap: >-
    **Rückstand:** deine Felder bis zum Ziel. Nimm die Zahl neben der Flagge [rally_chequered] in deinem letzten Eintrag
    und zieh die Felder ab, die du seitdem gefahren bist.
  penalty: "**CP-Strafe** für die CPs, die du nicht gestempelt hast."
  points: "**Punkte:** Rückstand plus Strafe. Zähl sie zu **Gesamt** dazu. Die kleinste Summe liegt auf **Platz** 1."
  next: "**Die nächste Etappe.** Alle Figuren kommen auf den neuen Start, und ihr blättert im Roadbook weiter."
  chips_back: Alle bekommen ihre Chips zurück.
  order:
    winner_first: Die anderen folgen nach ihren Punkten der letzten Etappe, die wenigsten zuerst.
    winner_last: Die anderen starten nach ihren Punkten der letzten Etappe, die meisten zuerst.
  winner: "**Wer nach der letzten Etappe insgesamt die wenigsten Punkte hat, gewinnt die Rallye.**"
  rulings:
    winner_pays: Auch wer die Etappe gewinnt, zahlt für verlorene CPs.
    off_route: Auf einem Umweg zählst du die Schritte bis zurück zur Strecke und dazu den Rest von dort bis zum Ziel.
    lapse: Wer noch aussetzen müsste, muss es nicht mehr.
    ties: Bei Punktgleichheit bleibt die Reihenfolge der letzten Etappe. Ein Gleichstand am Ende ist ein geteilter Sieg.
    ties_reversed: Danach wird die ganze Reihenfolge umgekehrt, auch bei Gleichstand.

tally:
  title: "Beispiel: die Wertung"
  story: Etappe {stage} endet auf Feld {length}, und Wagen 1 ist gerade angekommen.
  driver: Wagen
  position: Steht
  unstamped: CPs noch voraus
  finish: im Ziel
  dot: auf Feld {position}
  gap: "{length} − {position} = {gap}"
  points: "{gap} + {penalty} = **{points}**"

variants:
  title: Varianten
  idea: Einigt euch vor dem Start auf eine Variante. Sie ersetzt die Regel oben und die Zahlen auf den anderen Blättern.
  spare_chips: Nehmt Münzen als zusätzliche Chips.
  easier: Das leichtere Spiel des Originals
  in_force: Die Regeln oben enthalten diese Variante schon.

aid:
  title: Spielhilfe
  parts:
    total: "**Gesamt:** Felder seit dem Start"
    partial: "**Teil:** Felder seit dem Eintrag davor"
    to_go: "**Rest:** Felder bis zum Ziel"
    tulip: "**Skizze:** Du kommst von unten"
    cap: "**{cap}:** dein Kurs auf der Windrose"
    signs: "**Hinweise** und Hindernisse voraus"
  start: "**{name}.** Hat Platz für alle Figuren."
  cp: "**{name}.** Lande darauf, um zu stempeln."
  finish: "**{name}.** Braucht keinen genauen Wurf."
  hazard: {one: "**{name}.** 1 Runde aussetzen.", other: "**{name}.** {count} Runden aussetzen."}
  harmless: "**{name}.** Kein Aussetzen."
  closed: "**Chip.** Dieses Feld ist für alle gesperrt."
  lost: Kehr in deinem Zug zum zuletzt gestempelten CP zurück, sonst zum Start.
  chip: >-
    Am Ende deines Zugs darfst du einen Chip auf ein freies Streckenfeld zwischen dir und deinem nächsten Verfolger legen.
    Alle müssen das Ziel noch erreichen können. Steuere auf dem Umweg jeden CP an und kehr so schnell wie möglich auf
    die Strecke zurück.
