stalls: >-
  Verstopfen Spielfiguren einen kleinen Ring, gib seinen Wegen mehr Schritte oder setze overtaking: free. Stecken sie auf
  Hindernissen fest, lass sie kürzer aussetzen. Zum Ansehen: {command}
too_long: "Streiche eine Etappe oder einen CP. An jedem CP warten die Fahrer auf den genauen Wurf; single_die: approach verkürzt das."
too_short: Füge eine Etappe hinzu oder gib den Wegen mehr Schritte.
unfair_seats: >-
  Starte forge mend. Es gleicht die Chancen mit Hindernissen und CPs aus und lässt die Regeln, wie sie sind. Reicht das
  nicht, sucht forge tune nach Regeloptionen.
settled_early: "Starte forge mend, damit man Führende einholen kann. Reicht das nicht, setze start_order: winner_last."
few_lead_changes: "Starte forge mend oder lege mehr Hindernisse auf die Strecke, an denen man überholen kann. Reicht das nicht, setze overtaking: free."
few_comebacks: "Starte forge mend, damit man Führende einholen kann. Reicht das nicht, setze start_order: winner_last oder cps_ahead: free."
little_skill: "Mach Blockaden wichtiger: Verlängere die Nebenwege, damit eine Umfahrung mehr kostet, oder setze chips: 2."
