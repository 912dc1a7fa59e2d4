stalls: "If pawns jam a small ring of dots, give its roads more steps or set overtaking: free. If they sit on hazards, lower the turns missed. To watch it: {command}"
too_long: "Drop a stage or a CP. Drivers wait at each CP for an exact roll, and single_die: approach shortens that wait."
too_short: Add a stage, or give the roads more steps.
unfair_seats: Run forge mend, which evens out the seats with hazards and CPs and leaves the rules alone. If that is not enough, forge tune looks for rule options.
settled_early: "Run forge mend, so that leaders can be caught. If that is not enough, set start_order: winner_last."
few_lead_changes: "Run forge mend, or put more hazards on the route, where pawns can be passed. If that is not enough, set overtaking: free."
few_comebacks: "Run forge mend, so that leaders can be caught. If that is not enough, set start_order: winner_last or cps_ahead: free."
little_skill: "Make chips matter: lengthen the side roads so that a detour costs more, or set chips: 2."
