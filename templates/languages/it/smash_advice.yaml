stalls: "Le auto non riescono a pagare una casella: abbassane il costo, o aggiungi carte carburante. Per vederlo: {command}"
too_long: "Corri su un circuito di 4 tessere, abbassa i costi più alti, o imposta laps: 2."
too_short: Corri su un circuito più lungo, o per più giri.
unfair_seats: "Esegui forge tune. Con finish_round: true ogni posto gioca lo stesso numero di turni."
settled_early: Aggiungi armi che fanno arretrare, così chi è in testa può essere ripreso.
few_lead_changes: Aggiungi armi, o una casella cara dove il gruppo si ricompatta.
few_comebacks: Aggiungi armi che fanno arretrare, o una scorciatoia che premi il carburante risparmiato.
little_skill: "Aggiungi scelte: scorciatoie e caselle care, da superare con carburante e derapate."
