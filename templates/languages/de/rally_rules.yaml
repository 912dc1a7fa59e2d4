title: Spielregeln
read_first: Bitte zuerst lesen.
rulings: Von uns festgelegt, wo das Original schweigt
where: Etappe {stage}, Feld {position}.

opening:
  setting: Eine Wüstenrallye für 2 bis 8 Personen.
  idea: >-
    **{setting}** Der Spielplan zeigt ein Netz von Wegen, aber nicht, welche die richtigen sind. Wie ein echtes
    Rallyeteam findest du die Strecke mit dem **Roadbook** und holst dir unterwegs an jedem **Kontrollpunkt (CP)**
    einen Stempel.
  aim:
    one: >-
      Sobald jemand das Ziel erreicht, gibt es Strafpunkte für Rückstand und fehlende Stempel.
      **Wer die wenigsten Strafpunkte hat, gewinnt.**
    other: >-
      Sobald jemand das Etappenziel erreicht, gibt es Strafpunkte für Rückstand und fehlende Stempel.
      **Wer nach {count} Etappen die wenigsten Strafpunkte hat, gewinnt.**
  key: >-
    Der Haupttext gibt die Originalregeln von Rallye Raid wieder. Der Spielplan stammt von uns, denn das Original hat
    keinen. Was es offenlässt, steht in den Kästen **Von uns festgelegt**. Auch die Personenzahl haben wir bestimmt.
  options: Regeloptionen dieser Ausgabe
  unusual: "Ein Stern [rally_option] zeigt in den Regeln, was vom Grundspiel abweicht."
  option: "{name}: **{setting}**."

first_game:
  title: Eure erste Partie
  advice: >-
    Fahrt die erste Etappe gemeinsam und sagt jede Abzweigung laut an, bevor jemand zieht. Für eine kurze Partie genügt
    eine Etappe. Spielen Kinder mit, lasst jeden Zug am nächsten Eintrag des Roadbooks enden: Das ist die leichte Variante
    des Originals.

setup:
  title: Vorbereitung
  board: >-
    Legt den **Spielplan** mit Norden nach oben aus. Das **Blatt der Rennleitung** kommt verdeckt daneben, denn es
    verrät die Strecken. Ihr braucht außerdem zwei Würfel und Stifte.
  hourglasses: Legt die **Sanduhren** [rally_wait] bereit.
  hand_out: Nehmt euch je ein **Roadbook**, eine **Spielhilfe**, eine **Bordkarte** und die **zwei Spielfiguren** mit deren Nummer.
  chips:
    one: Dazu kommt je ein **Blockadechip**.
    other: Dazu kommen je **{count} Blockadechips**.
  start: >-
    Schlagt im Roadbook **Etappe {stage}** auf. Die erste Zeile nennt das Planquadrat, in dem die **Startzone**
    [rally_flag] liegt. Stellt eine eurer Spielfiguren auf das Feld am Startschild und die andere auf diese erste Zeile.
  first: Alle würfeln, bei Gleichstand noch einmal. **Wer am höchsten würfelt, beginnt**, danach geht es im Uhrzeigersinn weiter.
  order: Verteilt entsprechend die Marker für die **Zugfolge**.

reading:
  title: Den Weg finden
  idea: >-
    Die Wege bestehen aus **Feldern**; von einem zum nächsten ist es ein Schritt. Folge deinem Weg bis zu einer
    **Kreuzung**, an der sich drei oder mehr Wege treffen. Dort sagt dir das Roadbook, wie es weitergeht. Jede Zeile darin
    ist ein **Eintrag**; gelesen wird von oben nach unten.
  row: Ein Eintrag der Etappe {stage}, wie er in deinem Roadbook steht.
  place: Dieselbe Stelle auf dem Spielplan.
  parts:
    total: "**Gesamt.** Dieser Eintrag liegt auf Feld {total}, vom Start aus gezählt."
    partial: >-
      **Teilstrecke.** Die Felder seit dem vorigen Eintrag, hier {partial}. Ein rosa Kästchen warnt vor dicht
      aufeinanderfolgenden Einträgen.
    to_go: "**Rest.** Die Felder bis zum Etappenziel, hier {to_go}. Diese Zahl brauchst du für die Wertung."
    tulip: >-
      **Die Skizze** zeigt die Stelle vom Fahrersitz aus. **Du kommst immer von unten** und folgst dem Pfeil. Wege,
      die mit einem Querstrich enden, sind falsch. Wegmarken stehen auf der Seite, auf der du sie siehst. Am besten drehst
      du das Roadbook so, dass die Skizze wie die Wege auf dem Spielplan liegt.
    cap: >-
      **{cap}** ist der Kompasskurs von diesem Feld zum nächsten: 0° zeigt zum oberen Rand des Spielplans, 90° nach rechts,
      180° nach unten und 270° nach links. Hier fährst du mit Kurs {heading}° weiter.
    signs: >-
      **Zeichen und Hinweise**, dazu die Hindernisse bis zum nächsten Eintrag. **+3** heißt: drei Felder weiter. Wie oft
      du dort aussetzt [rally_wait], steht unten auf der Seite, alles andere in der Zeichenerklärung des Roadbooks.
  habit: >-
    **Deine zweite Spielfigur steht immer auf dem Eintrag, den du zuletzt erreicht hast.** Die Teilstrecke in der Zeile
    darunter sagt dir, wie weit es von dort bis zum nächsten ist. Kommt eine Kreuzung zu früh oder zu spät, hast du dich verfahren.
  entries: >-
    Einträge gibt es am Start, an jeder Kreuzung, an jedem CP und im Etappenziel. Wo ein Weg auf einer Brücke über
    einen anderen führt, kannst du nicht abbiegen.

start:
  title: "Beispiel: Losfahren"
  story:
    one: Etappe {stage} beginnt im Planquadrat **{square}**. Nimm den Weg mit Kurs **{heading}°**. Schon auf seinem ersten Feld liegt der nächste Eintrag. Der kleine Pfeil in der Skizze zeigt nach Norden.
    other: Etappe {stage} beginnt im Planquadrat **{square}**. Nimm den Weg mit Kurs **{heading}°** und folge ihm {count} Felder weit bis zum nächsten Eintrag. Der kleine Pfeil in der Skizze zeigt nach Norden.

lost:
  title: Verfahren
  rule: >-
    **Hast du dich verfahren?** Dann **kehrst du zum letzten sicher erreichten CP zurück**. Seid ihr euch über die
    Strecke nicht einig, sieht eine Person auf dem Blatt der Rennleitung nach.
  ruling: >-
    Die Rückkehr kostet dich den Zug. Hast du noch keinen Stempel, geht es zum Start. Ist das Feld besetzt oder durch
    einen Chip abgeschnitten, geh auf der Strecke weiter zurück bis zum ersten freien Feld, von dem ein Weg ins Ziel
    führt; gibt es keins, bleib stehen. Ein Hindernis dort hat keine Folgen.

turn:
  title: Dein Zug
  idea: >-
    Manche Felder sind **Hindernisse**: die Dünenfelder [rally_dune] und die blauen Schilder für Reifenpanne [rally_wheel],
    Reparatur [rally_spanner] und Tanken [rally_fuel]. Dein Zug läuft so ab:
  miss: "**Musst du aussetzen?** Hast du eine Sanduhr [rally_wait], gib eine ab. Damit ist dein Zug vorbei."
  roll: "**Wirf beide Würfel** und zieh um ihre Summe auf der Strecke vor."
  cp: >-
    **Halte am nächsten CP.** Du musst ihn **genau treffen**, mit einem Würfel oder mit der Summe. Stehst du darauf, hake
    ihn auf deiner Bordkarte ab: Das ist dein Stempel.
  traffic: "**Achte auf den Verkehr.**"
  blocked: Jede andere versperrt dir den Weg.
  taken: Ist das Feld besetzt, auf dem du landen würdest, endet dein Zug auf dem letzten freien Feld davor, notfalls dort, wo du stehst.
  hazards: "**Auf einem Hindernis gelandet?**"
  take: Nimm dir ebenso viele Sanduhren.
  passing: Wer nur darüberfährt oder schon vorher dort stand, setzt nicht aus.
  chip: "**Leg einen Blockadechip**, wenn du willst und noch einen hast."
  rulings:
    must_hit: Trifft ein Würfel den CP, musst du ihn nutzen.
    finish: Das Etappenziel musst du nicht genau treffen.
    start: Die Startzone fasst beliebig viele Spielfiguren und hält niemanden auf. Ist sie voll, stellt euch daneben.
    other_cps: Die CPs anderer Etappen sind gewöhnliche Felder.
    approach_first: An einem CP fährst du nur vorbei, wenn beide Würfel einzeln zu hoch sind.
    pass: Ein CP ist nur verloren, wenn du trotz des Verkehrs wirklich über ihn hinauskommst.
    stop_and_pass: Auch ein CP ist ein Eintrag. Mit einer zu hohen Summe hältst du also auf ihm und stempelst.
    entries: Jedes Feld mit einem Eintrag dieser Etappe beendet deinen Zug, egal woher du kommst. Andere Kreuzungen tun das nicht.

exact:
  title: "Beispiel: Genau treffen"
  story: Fahrer 1 steht **{distance} Felder** vor dem nächsten CP. Was bringen diese Würfe?
  sum: Die Summe ist {sum}. **Zieh auf den CP** und stemple.
  die: Ein Würfel zeigt {distance}. **Zieh auf den CP** und stemple.
  short: Die Summe {sum} reicht nicht. **Zieh {sum} Felder vor.**
  wait: "{sum} ist zu viel, und kein Würfel trifft. **Bleib stehen.**"
  pass: "{sum} ist zu viel, und kein Würfel trifft. **Fahr vorbei**, der CP ist verloren."
  stop: "{sum} ist zu viel, aber der CP ist ein Eintrag. **Halte dort** und stemple."
  approach: "{sum} ist zu viel. Nimm den höheren Würfel und **zieh {higher} Felder vor**."

traffic:
  title: "Beispiel: Verkehr"
  hazards: >-
    Fahrer 1 würfelt eine {sum}. Fahrer 2 steht auf einem Hindernis und darf überholt werden; sein Feld zählt mit. Fahrer
    3 steht auf einem gewöhnlichen Feld und versperrt den Weg. Fahrer 1 kommt also nur **{move} Felder** weit.
  free: Fahrer 1 würfelt eine {sum}, überholt die beiden anderen und zieht die vollen **{move} Felder**. Besetzte Felder zählen mit.

blockades:
  title: Blockaden und Umfahrungen
  variant_only: Dieses Kapitel gilt nur für Varianten mit Blockaden.
  lay: >-
    **Leg einen Blockadechip** auf ein Streckenfeld zwischen dir und deinem nächsten Verfolger und hake ihn auf deiner
    Bordkarte ab. Er bleibt bis zum Ende der Etappe liegen.
  way_round: Den Verfolgern muss **eine Umfahrung** bleiben, und sei sie noch so lang.
  detour: >-
    Sie müssen trotzdem **versuchen, alle CPs anzufahren**, und so schnell wie möglich auf die Strecke zurückkehren.
    Hindernisse gelten auch auf einer Umfahrung.
  rulings:
    when: Du legst den Chip am Ende deines Zuges, auch wenn du stehen geblieben bist, aber nicht beim Aussetzen und nicht im Ziel.
    pursuer: >-
      Dein nächster Verfolger ist, wer den nächstgrößeren Rückstand hat (siehe Wertung). Wer ganz hinten liegt, kann
      keinen Chip legen.
    between: Der Chip muss näher am Ziel liegen als dieser Verfolger und weiter davon entfernt als du.
    where: >-
      Der Chip sperrt sein Feld für alle. Es muss frei sein und darf weder Start noch Ziel sein. Trotz aller Chips muss
      jeder Spielfigur ein Weg ins Ziel bleiben.
    shortest: >-
      Nimm zum nächsten CP (oder zum Ziel) den Weg mit den **wenigsten Schritten abseits der Strecke**. Zur Strecke zählen
      nur Schritte in Fahrtrichtung: **Zurückfahren gilt als abseits.** Bei Gleichstand entscheidet die Gesamtlänge,
      danach hast du die Wahl. Wenden ist erlaubt.
    rejoined: Wo eine Umfahrung die Strecke berührt, bist du wieder auf ihr.
    crossing: >-
      Kreuzt sich die Strecke selbst, setzt du dort die Durchfahrt fort, die den besseren Weg ergibt, sonst die frühere.
      Der Wechsel von einer zur anderen gilt als ein Schritt abseits.
    goal: >-
      Ein CP, der unter einem Chip liegt oder durch Chips abgeschnitten ist, ist verloren: Fahr den nächsten an. Nur
      dieser zählt, auch wenn du vorher an einem späteren CP oder am Ziel vorbeikommst. Stehst du schon dort, erreichst du
      ihn in deinem nächsten Zug, egal was du würfelst.
    oncoming: >-
      Gegenverkehr hält dich nicht auf: Will eine Spielfigur auf das Feld, von dem du kommst, darfst du an ihr
      vorbeifahren oder dich zu ihr stellen.

blockade:
  title: "Beispiel: Eine Blockade"
  laid: >-
    Etappe {stage}: Fahrer 1 steht auf Feld {leader}, Fahrer 2 auf Feld {pursuer}. Fahrer 1 legt seinen Chip dazwischen
    auf **Feld {chip}**.
  driven: >-
    Fahrer 2 muss die Strecke auf Feld {leaves} verlassen und folgt ihr ab Feld {returns} wieder. Dafür braucht er
    **{driven} statt {direct}** Schritte.
  longer: {one: Die Umfahrung kostet **einen Schritt** mehr., other: "Die Umfahrung kostet **{count} Schritte** mehr."}
  level: Die Umfahrung ist nicht länger als die Strecke. Sieh dir also die Nebenwege an, bevor du einen Chip legst.
  shorter:
    one: Der Chip schenkt ihm **einen Schritt**. Sieh dir also die Nebenwege an, bevor du einen Chip legst.
    other: Der Chip schenkt ihm **{count} Schritte**. Sieh dir also die Nebenwege an, bevor du einen Chip legst.
  lost:
    one: "Außerdem verliert er einen CP (Strafpunkte: {points})."
    other: "Außerdem verliert er {count} CPs (Strafpunkte: {points})."
  caption: Das breite Band ist die Strecke, die Pfeile zeigen die Umfahrung.
  nowhere: Auf diesem Spielplan gibt es kaum Umfahrungen. Ihr werdet also nur selten einen Chip legen können.

scoring:
  title: Das Ende einer Etappe
  write: "Dann füllen alle ihre Bordkarte aus:"
  gap: >-
    **Rückstand:** die Streckenfelder von deiner Spielfigur bis zum Etappenziel. Zieh im zuletzt erreichten Eintrag von
    der Zahl neben der Flagge [rally_chequered] die Felder ab, die du schon weiter bist.
  penalty: "**CP-Strafe** für jeden CP, den du nicht gestempelt hast."
  points: "**Strafpunkte:** Rückstand plus CP-Strafe. Addiere sie unter **Gesamt**. Je weniger, desto besser dein **Platz**."
  next: "**Die nächste Etappe.** Stellt eure Spielfiguren in die neue Startzone und auf die erste Zeile dieser Etappe im Roadbook."
  chips_back: Alle nehmen ihre Chips zurück.
  order:
    winner_first: Die anderen folgen nach ihren Strafpunkten aus der eben gefahrenen Etappe, die niedrigste Zahl zuerst.
    winner_last: Die anderen starten nach ihren Strafpunkten aus der eben gefahrenen Etappe, die höchste Zahl zuerst.
  markers: Verteilt die Marker für die Zugfolge neu. Ab jetzt gelten sie und nicht die Sitzordnung.
  winner: "**Wer nach der letzten Etappe insgesamt die wenigsten Strafpunkte hat, gewinnt die Rallye.**"
  rulings:
    winner_pays: Auch wer die Etappe gewinnt, bekommt Strafpunkte für verlorene CPs.
    detour_gap: >-
      Stehst du auf der Strecke, zählt die Entfernung deines Feldes zum Ziel, auch wenn du gerade zurückfährst. Stehst du
      abseits, zähle die Schritte deiner Umfahrung bis zum **ersten Streckenfeld, das sie berührt**, und addiere dessen
      Entfernung zum Ziel.
    lapse: Wer noch aussetzen müsste, gibt seine Sanduhren einfach ab.
    ties: Bei gleichen Strafpunkten bleibt die bisherige Zugfolge. Ein Sieg bei Gleichstand wird geteilt.
    ties_reversed: Danach wird die ganze Reihenfolge umgekehrt, auch bei Gleichstand.

tally:
  title: "Beispiel: Wertung"
  story: Etappe {stage} endet auf Feld {length}, und Fahrer 1 ist gerade dort angekommen.
  driver: Fahrer
  position: Standort
  unstamped: Offene CPs
  finish: im Ziel
  dot: Feld {position}
  gap: "{length} − {position} = {gap}"
  points: "{gap} + {penalty} = **{points}**"

variants:
  title: Varianten
  idea: Einigt euch vor dem Start, ob eine Variante gilt. Sie hat Vorrang vor diesen Regeln und allen anderen Blättern.
  spare_chips: Münzen ersetzen fehlende Chips.
  easier: Die leichte Variante des Originals
  in_force: Diese Regeln folgen der Variante bereits.

aid:
  title: Spielhilfe
  miss: "**Hast du eine** [rally_wait]**?** Gib sie ab, setz aus."
  roll: "**Würfle** und zieh um die Summe vor."
  entry: Halte am ersten Eintrag.
  hit: "**CP:** Ein Würfel oder die Summe muss treffen."
  hit_or:
    wait: Zu hoch? Bleib stehen.
    pass: Zu hoch? Er ist verloren.
    stop: Zu hoch? Du hältst dort.
  approach_or:
    wait: Zu hoch? Nimm den höchsten Würfel, der nicht zu hoch ist, oder warte.
    pass: Zu hoch? Nimm den höchsten Würfel, der nicht zu hoch ist, oder verliere den CP.
    stop: Zu hoch? Nimm den höchsten Würfel, der nicht zu hoch ist, oder halte am CP.
  traffic:
    hazards: "**Überhole** nur Figuren auf Hindernissen. Andere blockieren."
    free: "**Überhole** überall, aber halte nur auf freien Feldern."
  hazards: "**Hindernis:** Nimm {dune} [rally_wait] auf [rally_dune] und {blue} [rally_wait] auf einem blauen Schild."
  lay: "**Chip:** zwischen dich und den nächsten Verfolger. Lass einen Weg frei."
  lay_off_cps: "**Chip:** zwischen dich und den Verfolger, nie auf CPs. Lass einen Weg frei."
  detour: "**Umfahrung:** möglichst wenige Schritte abseits. Zurückfahren gilt als abseits."
  go_back: "**Verfahren?** Zurück zum letzten CP."
  points:
    charged: "**Strafpunkte:** Rückstand, dazu {penalty} für jeden CP ohne Stempel."
    free: "**Strafpunkte:** Rückstand, dazu {penalty} für jeden verlorenen CP."
