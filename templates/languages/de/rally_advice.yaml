stalls: "Verstopfen Figuren einen kleinen Ring, gib seinen Pisten mehr Schritte oder setze overtaking: free. Stecken sie auf Hindernissen fest, lass sie weniger Züge aussetzen. Zum Ansehen: {command}"
too_long: "Streiche eine Etappe oder einen CP. An jedem CP wartet man auf den passenden Wurf, mit single_die: approach kürzer."
too_short: Füge eine Etappe hinzu oder gib den Pisten mehr Schritte.
unfair_seats: "Starte forge tune. Oft helfen overtaking: free und stage_end: after_round am meisten."
settled_early: "Setze start_order: winner_last, damit der Etappensieger hinten startet."
few_lead_changes: "Lege mehr Hindernisse auf die Strecke, an denen man überholen kann, oder setze overtaking: free."
few_comebacks: "Setze start_order: winner_last, oder cps_ahead: free, damit eine schlechte Etappe weniger kostet."
little_skill: "Mach Blockaden wichtiger: Verlängere die Nebenpisten, damit ein Umweg mehr kostet, oder setze chips: 2."
