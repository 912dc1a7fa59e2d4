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
    Der laufende Text gibt die Originalregeln von Rallye Raid wieder. Zu ihnen gehört kein Spielplan; dieser stammt von uns.
    Was das Original offenlässt, steht in den Kästen **Von uns festgelegt**. Auch die Personenzahl haben wir festgelegt.
  options: Regeloptionen dieser Ausgabe
  unusual: "Ein Stern [rally_option] zeigt in den Regeln, was vom Grundspiel abweicht."
  option: "{name}: **{setting}**."

first_game:
  title: Eure erste Partie
  advice: >-
    Fahrt die erste Etappe gemeinsam und sagt jede Abzweigung laut an, bevor jemand zieht. Für eine kurze Partie genügt
    eine Etappe. Mit Kindern endet jeder Zug am nächsten Eintrag des Roadbooks: Das ist die leichte Variante des Originals.

setup:
  title: Vorbereitung
  board: >-
    Legt den **Spielplan** mit Norden nach oben aus. Das **Blatt der Rennleitung** kommt verdeckt daneben, denn es
    verrät die Strecken. Ihr braucht außerdem zwei Würfel und Stifte.
  hourglasses: Legt die **Sanduhren** [rally_wait] bereit.
  hand_out: Nimm dir ein **Roadbook**, eine **Spielhilfe**, eine **Bordkarte** und die **zwei Spielfiguren** mit der Nummer der Bordkarte.
  chips:
    one: Dazu bekommst du deinen **Blockadechip**.
    other: Dazu bekommst du deine **{count} Blockadechips**.
  start: >-
    Schlag im Roadbook **Etappe {stage}** auf. Die erste Zeile nennt das Planquadrat, in dem die **Startzone**
    [rally_flag] liegt. Stell eine Spielfigur auf das Feld am Startschild und die andere auf diese erste Zeile.
  first: Alle würfeln. **Der höchste Wurf beginnt**, danach geht es im Uhrzeigersinn weiter.
  order: Verteilt entsprechend die Marker für die **Zugfolge**.

reading:
  title: Den Weg finden
  idea: >-
    Die Wege bestehen aus **Feldern**; von einem zum nächsten ist es ein Schritt. Folge deinem Weg bis zu einer
    **Kreuzung**, an der sich drei oder mehr Wege treffen. Dort sagt dir das Roadbook, wie es weitergeht. Jede seiner
    Zeilen ist ein **Eintrag**. Du liest sie von oben nach unten.
  row: Ein Eintrag der Etappe {stage}, wie er in deinem Roadbook steht.
  place: Dieselbe Stelle auf dem Spielplan.
  parts:
    total: "**Gesamt.** Dieser Eintrag liegt auf Feld {total}, vom Start aus gezählt."
    partial: "**Teilstrecke.** Die Felder seit dem vorigen Eintrag, hier {partial}. Ein rosa Kästchen warnt dich, wenn zwei Einträge dicht aufeinanderfolgen."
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
    Die Rückkehr zum CP kostet dich den Zug. Ohne Stempel gehst du zum Start. Ist das Feld besetzt oder durch einen Chip
    abgeschnitten, nimm das nächste freie Streckenfeld dahinter, von dem ein Weg ins Ziel führt; gibt es keins, bleib stehen.
    Ein Hindernis dort hat keine Folgen.

turn:
  title: Dein Zug
  idea: >-
    Manche Felder sind **Hindernisse**: die Dünenfelder [rally_dune] und die blauen Schilder für Reifenpanne [rally_wheel],
    Reparatur [rally_spanner] und Tanken [rally_fuel]. Dein Zug läuft so ab:
  miss: "**Musst du aussetzen?** Hast du eine Sanduhr [rally_wait], gib eine ab. Damit ist dein Zug vorbei."
  roll: "**Wirf beide Würfel** und zieh so viele Felder auf der Strecke vor, wie sie zusammen zeigen."
  cp: >-
    **Halte am nächsten CP.** Du musst ihn **genau treffen**, mit einem Würfel oder mit der Summe. Dann hakst du ihn
    auf deiner Bordkarte ab: Er ist gestempelt.
  traffic: "**Achte auf den Verkehr.**"
  blocked: Hinter jeder anderen musst du anhalten.
  taken: Ist dein letztes Feld besetzt, hältst du auf dem nächsten freien dahinter, notfalls ohne dich zu bewegen.
  hazards: "**Endet dein Zug auf einem Hindernis?**"
  take: Nimm dir ebenso viele Sanduhren.
  passing: Wer nur darüberfährt oder darauf stehen bleibt, setzt nicht aus.
  chip: "**Leg einen Blockadechip**, wenn du noch einen hast und es möchtest."
  rulings:
    must_hit: Trifft ein Würfel den CP, musst du ihn nehmen.
    finish: Das Etappenziel musst du nicht genau treffen.
    start: Die Startzone fasst beliebig viele Spielfiguren und hält niemanden auf. Wer keinen Platz findet, wartet daneben.
    other_cps: Die CPs anderer Etappen sind gewöhnliche Felder.
    approach_first: An einem CP fährst du nur vorbei, wenn beide Würfel einzeln zu hoch sind.
    pass: Ein CP ist nur verloren, wenn du trotz des Verkehrs wirklich über ihn hinauskommst.
    stop_and_pass: Auch ein CP ist ein Eintrag. Mit einer zu hohen Summe hältst du also auf ihm und stempelst.
    entries: Jedes Feld mit einem Eintrag dieser Etappe beendet deinen Zug, egal woher du kommst. Andere Kreuzungen tun das nicht.

exact:
  title: "Beispiel: Genau treffen"
  story: Nummer 1 steht **{distance} Felder** vor dem nächsten CP. Was bringen diese Würfe?
  sum: Die Summe ist {sum}. **Zieh auf den CP** und stemple.
  die: Ein Würfel zeigt {distance}. **Zieh auf den CP** und stemple.
  short: Die Summe {sum} reicht nicht. **Zieh {sum} Felder vor.**
  wait: Die Summe {sum} ist zu hoch, kein Würfel trifft. **Bleib stehen.**
  pass: Die Summe {sum} ist zu hoch, kein Würfel trifft. **Fahr vorbei**, der CP ist verloren.
  stop: Die Summe {sum} ist zu hoch, aber der CP ist ein Eintrag. **Halte dort** und stemple.
  approach: Die Summe {sum} ist zu hoch. **Zieh {higher} Felder vor**, mit dem höheren Würfel.

traffic:
  title: "Beispiel: Verkehr"
  hazards: >-
    Nummer 1 würfelt eine {sum}. Nummer 2 steht auf einem Hindernis und darf überholt werden; ihr Feld zählt mit. Nummer 3
    steht auf einem gewöhnlichen Feld und versperrt den Weg. Nummer 1 kommt also nur **{move} Felder** weit.
  free: >-
    Nummer 1 würfelt eine {sum}, überholt Nummer 2 und Nummer 3 und zieht die vollen **{move} Felder**. Besetzte Felder zählen mit.

blockades:
  title: Blockaden und Umfahrungen
  variant_only: Dieses Kapitel gilt nur für Varianten mit Blockaden.
  lay: >-
    **Leg einen Blockadechip** zwischen dir und deinem nächsten Verfolger auf die Strecke und hake ihn auf deiner
    Bordkarte ab. Er bleibt bis zum Ende der Etappe liegen.
  way_round: Den Verfolgern muss **eine Umfahrung** bleiben, und sei sie noch so lang.
  detour: >-
    Auf der **Umfahrung** müssen sie weiterhin alle CPs anfahren und so schnell wie möglich auf die Strecke
    zurückkehren. Hindernisse gelten auch dort.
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
      Nimm den Weg mit den **wenigsten Schritten abseits der Strecke**. Auf der Strecke ist nur ein Schritt von einem ihrer
      Felder zum folgenden; **wer auf ihr zurückfährt, fährt also abseits**. Bei Gleichstand gilt der insgesamt kürzere
      Weg, danach wählst du. Wenden ist erlaubt.
    rejoined: Wo eine Umfahrung die Strecke berührt, bist du wieder auf ihr.
    crossing: >-
      Wo sich die Strecke selbst kreuzt, steigst du in die Durchfahrt ein, die den besseren Weg ergibt, sonst in die
      frühere. Der Wechsel von einer zur anderen ist ein Schritt abseits.
    goal: >-
      Liegt ein Chip auf einem CP oder schneidet ihn ab, ist der CP verloren: Fahr den nächsten an. Nur dieser zählt,
      auch wenn du vorher an einem späteren CP oder am Ziel vorbeikommst. Stehst du schon auf ihm, erreichst du ihn im
      nächsten Zug mit jedem Wurf.
    oncoming: Gegenverkehr, der auf das Feld will, von dem du kommst, hält dich nicht auf. Du darfst vorbeifahren oder sein Feld teilen.

blockade:
  title: "Beispiel: Eine Blockade"
  laid: In Etappe {stage} hat Nummer 1 Feld {leader} erreicht, Nummer 2 steht auf Feld {pursuer}. Nummer 1 legt ihren Chip dazwischen auf **Feld {chip}**.
  driven: >-
    Nummer 2 muss die Strecke auf Feld {leaves} verlassen und folgt ihr ab Feld {returns} wieder. Die Zahl der Schritte
    dazwischen: **{driven} statt {direct}**.
  longer: {one: Die Umfahrung kostet **einen Schritt** mehr., other: "Die Umfahrung kostet **{count} Schritte** mehr."}
  level: Die Umfahrung ist nicht länger als die Strecke. Sieh dir also die Nebenwege an, bevor du einen Chip legst.
  shorter:
    one: Der Chip schenkt ihr **einen Schritt**. Sieh dir also die Nebenwege an, bevor du ihn legst.
    other: Der Chip schenkt ihr **{count} Schritte**. Sieh dir also die Nebenwege an, bevor du ihn legst.
  lost:
    one: "Außerdem verliert Nummer 2 einen CP (Strafpunkte: {points})."
    other: "Außerdem verliert Nummer 2 {count} CPs (Strafpunkte: {points})."
  caption: Das breite Band ist die Strecke, die Pfeile zeigen die Umfahrung.
  nowhere: Auf diesem Spielplan gibt es kaum Umfahrungen. Ihr werdet also nur selten einen Chip legen können.

scoring:
  title: Das Ende einer Etappe
  write: "Dann füllen alle ihre Bordkarte aus:"
  gap: >-
    **Rückstand:** die Streckenfelder von deiner Spielfigur bis zum Etappenziel. Nimm die Zahl neben der Flagge
    [rally_chequered] im letzten Eintrag auf oder hinter deinem Feld und zieh die Felder ab, die du darüber hinaus bist.
  penalty: "**CP-Strafe** für jeden CP, den du nicht gestempelt hast."
  points: "**Strafpunkte:** Rückstand plus CP-Strafe. Zähl sie unter **Gesamt** dazu. Die kleinste Summe liegt auf **Platz** 1."
  next: "**Die nächste Etappe.** Schlagt sie im Roadbook auf und stellt eure Spielfiguren wieder in die Startzone und auf die erste Zeile."
  chips_back: Alle nehmen ihre Chips zurück.
  order:
    winner_first: Die anderen folgen nach ihren Strafpunkten aus der letzten Etappe, die niedrigste Zahl zuerst.
    winner_last: Die anderen starten nach ihren Strafpunkten aus der letzten Etappe, die höchste Zahl zuerst.
  markers: Verteilt die Marker für die Zugfolge neu. Ab jetzt gelten sie und nicht die Sitzordnung.
  winner: "**Wer nach der letzten Etappe insgesamt die wenigsten Strafpunkte hat, gewinnt die Rallye.**"
  rulings:
    winner_pays: Auch wer die Etappe gewinnt, bekommt Strafpunkte für verlorene CPs.
    detour_gap: >-
      Auf jedem Streckenfeld ist dein Rückstand dessen Entfernung zum Ziel, auch wenn du gerade zurückfährst. Abseits
      zählst du die Schritte deiner Umfahrung bis zum **ersten Streckenfeld, das sie berührt**, und dazu dessen Entfernung zum Ziel.
    lapse: Wer noch aussetzen müsste, gibt seine Sanduhren einfach ab.
    ties: Bei gleichen Strafpunkten bleibt die Reihenfolge der letzten Etappe. Ein Gleichstand am Schluss ist ein geteilter Sieg.
    ties_reversed: Danach wird die ganze Reihenfolge umgekehrt, auch bei Gleichstand.

tally:
  title: "Beispiel: Wertung"
  story: Etappe {stage} endet auf Feld {length}, und Nummer 1 ist gerade dort angekommen.
  driver: Nummer
  position: Standort
  unstamped: Offene CPs
  finish: im Ziel
  dot: Feld {position}
  gap: "{length} − {position} = {gap}"
  points: "{gap} + {penalty} = **{points}**"

variants:
  title: Varianten
  idea: Einigt euch vor dem Start auf eine Variante. Sie geht diesen Regeln und allen Angaben auf den anderen Blättern vor.
  spare_chips: Als zusätzliche Chips nehmt ihr Münzen.
  easier: Die leichte Variante des Originals
  in_force: Diese Regeln folgen der Variante bereits.

aid:
  title: Spielhilfe
  miss: "**Hast du** [rally_wait]**?** Gib eine ab und setz aus."
  roll: "**Wirf zwei Würfel**, zieh die Summe."
  entry: Halte am ersten Eintrag.
  hit: "**CP:** Ein Würfel oder die Summe muss treffen."
  hit_or:
    wait: Zu hoch? Bleib stehen.
    pass: Zu hoch? Er ist verloren.
    stop: Zu hoch? Du hältst dort.
  approach_or:
    wait: Zu hoch? Zieh den höheren Würfel, der davor endet, oder warte.
    pass: Zu hoch? Zieh den höheren Würfel, der davor endet, oder verliere den CP.
    stop: Zu hoch? Zieh den höheren Würfel, der davor endet, oder halte am CP.
  traffic:
    hazards: "**Überhole** nur, wer auf einem Hindernis steht. Sonst halte dahinter."
    free: "**Überhole** überall, aber halte nur auf freien Feldern."
  hazards: "**Hindernis:** Nimm {dune} [rally_wait] auf [rally_dune] und {blue} [rally_wait] auf einem blauen Schild."
  lay: "**Chip:** zwischen dich und den nächsten Verfolger. Lass eine Umfahrung."
  lay_off_cps: "**Chip:** zwischen dich und den Verfolger, nie auf CPs. Lass eine Umfahrung."
  detour: "**Umfahrung:** möglichst wenig Schritte abseits. Zurückfahren ist abseits."
  go_back: "**Verfahren?** Zurück zum letzten CP."
  points:
    charged: "**Strafpunkte:** Rückstand, dazu {penalty} für jeden CP ohne Stempel."
    free: "**Strafpunkte:** Rückstand, dazu {penalty} für jeden verlorenen CP."
