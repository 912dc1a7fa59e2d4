stalls: >-
  Se le pedine intasano un piccolo anello, dai più passi alle sue strade o imposta overtaking: free. Se restano ferme
  sugli ostacoli, riduci i turni persi. Per vederlo: {command}
too_long: "Togli una tappa o un CP. A ogni CP si aspetta il tiro esatto, e single_die: approach accorcia l’attesa."
too_short: Aggiungi una tappa, o dai più passi alle strade.
unfair_seats: Esegui forge mend, che pareggia i posti con ostacoli e CP senza toccare le regole. Se non basta, forge tune cerca tra le opzioni delle regole.
settled_early: "Esegui forge mend, perché chi è in testa possa essere ripreso. Se non basta, imposta start_order: winner_last."
few_lead_changes: "Esegui forge mend, o metti sul percorso più ostacoli, dove si può sorpassare. Se non basta, imposta overtaking: free."
few_comebacks: "Esegui forge mend, perché chi è in testa possa essere ripreso. Se non basta, imposta start_order: winner_last o cps_ahead: free."
little_skill: "Dai peso ai blocchi: allunga le strade laterali perché una deviazione costi di più, o imposta chips: 2."
