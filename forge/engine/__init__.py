"""What every simulator needs: compiling, records, dice and counting."""
