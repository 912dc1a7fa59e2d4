"""From pieces to sheets: packing, tiling, backs and marks."""
