title: Cartelli di tappa
advice: Se mancano su un tabellone con il codice {board}, ritagliateli e posate ciascuno accanto al suo luogo.
crowded: Sul tabellone {board} manca lo spazio per alcuni cartelli. Ritagliateli e, a ogni tappa, posateli accanto ai loro luoghi.
