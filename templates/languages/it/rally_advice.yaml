stalls: "Se le pedine intasano un piccolo anello, dai più passi alle sue piste o imposta overtaking: free. Se restano ferme sugli ostacoli, riduci i turni saltati. Per vederlo: {command}"
too_long: "Togli una tappa o un CP. A ogni CP si aspetta il tiro esatto, e single_die: approach accorcia l'attesa."
too_short: Aggiungi una tappa, o dai più passi alle piste.
unfair_seats: "Esegui forge tune. Spesso aiutano di più overtaking: free e stage_end: after_round."
settled_early: "Imposta start_order: winner_last, così chi vince la tappa parte dietro."
few_lead_changes: "Metti sul percorso più ostacoli, dove si può sorpassare, o imposta overtaking: free."
few_comebacks: "Imposta start_order: winner_last, o cps_ahead: free perché una brutta tappa costi meno."
little_skill: "Dai peso ai blocchi: allunga le piste laterali perché una deviazione costi di più, o imposta chips: 2."
