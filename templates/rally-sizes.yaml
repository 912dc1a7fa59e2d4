# The width and height of a rally's small sheets, in millimetres.
a5_page: [133, 197]    # the FIA's roadbook page, shrunk to clear the margins
bordkarte: [98.5, 129.8]  # four to a sheet of A4 or Letter
