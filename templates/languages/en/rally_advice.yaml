stalls: "If pawns jam a small ring of dots, give its roads more steps or set overtaking: free. If they sit on hazards, lower the turns missed. To watch it: {command}"
too_long: "Drop a stage or a CP. Drivers wait at each CP for an exact roll, and single_die: approach shortens that wait."
too_short: Add a stage, or give the roads more steps.
unfair_seats: "Run forge tune. overtaking: free and stage_end: after_round often help most."
settled_early: "Set start_order: winner_last, so that the stage winner starts behind."
few_lead_changes: "Put more hazards on the route, where pawns can be passed, or set overtaking: free."
few_comebacks: "Set start_order: winner_last, or cps_ahead: free so that a bad stage costs less."
little_skill: "Make chips matter: lengthen the side roads so that a detour costs more, or set chips: 2."
