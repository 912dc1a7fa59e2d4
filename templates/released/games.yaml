# What results from the kits of earlier releases need, for each game:
#   rules: the options that give the game as it was played by default
#   dealt: by id, the names that were printed on what a seat is dealt
smash:
  rules: {weapons_per_turn: 1}
  dealt:
    inflame: [Feuerteufel, Fiammante]
    sturdy: [Dickblech, Robusto]
    shielded: [Schildkröte, Schermato]
    muddy: [Dreckspatz, Fangoso]
    spitter: [Spucker, Sputacchio]
    thirsty: [Schluckspecht, Assetato]
    steamer: [Dampfross, Vaporiera]
