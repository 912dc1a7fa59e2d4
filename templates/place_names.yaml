# The names that 'forge new rally' gives to places: a word for the landmark, then one of the names.
words:
  well: [Bir, Hassi]
  oasis: [Ain, Guelta]
  village: [Ksar, Douar]
  fort: [Bordj, Fort]
  camp: [Bivouac, Camp]
  palm: [Oued]
  mountain: [Djebel, Adrar]
  ruin: [Kasbah]
  camel: [Erg]
names: [
  Amguid, Azalai, Baraka, Djanet, Farida, Ghardaia, Hamra, Ideles, Illizi, Kahla, Kebir, Mabrouk, Malika, Nakhla,
  Nedjma, Ouallen, Ramla, Sahel, Salama, Sefra, Tahat, Tamrit, Tanout, Tarfa, Tassa, Tazrouk, Tessalit, Timia,
  Tirhert, Yasmina, Zahra, Zerzura,
]
