# All lengths are in millimetres.
margin: 6.35   # home printers put no ink nearer the edge
strip: 7       # kept along one short side of a sheet for its ruler and name
overlap: 10    # shared by neighbouring sheets of a large board
bleed: 3.175   # added around each piece for a print shop
card: [63.5, 88.9]
papers:
  a4: [210, 297]
  letter: [215.9, 279.4]
  a3: [297, 420]
  a5: [148, 210]
  a2: [420, 594]
  a1: [594, 841]
  a0: [841, 1189]
  legal: [215.9, 355.6]
  tabloid: [279.4, 431.8]
