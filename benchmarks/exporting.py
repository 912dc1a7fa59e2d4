"""Each bundled kit, exported to each target: `python benchmarks/exporting.py [TRACK]...`.

Whole commands, with start-up and playtest. The exit status is 1 if a target is missed.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from measuring import Targets, peak_of_command

from forge.checking import bundled_tracks
from forge.kit.exports import targets

if __name__ == "__main__":
    results = Targets()
    for track in sys.argv[1:] or bundled_tracks():
        peak_of_command("simulate", track, "--games", 1)  # so that the rules are compiled
        for target in targets():
            with TemporaryDirectory() as folder:
                seconds, mebibytes = peak_of_command("export", track, "--to", target, "-o", folder)
                images = [file.stat().st_size for file in Path(folder).rglob("*.png")]
            print(f"{track} to {target}: {len(images)} images, {sum(images) / 1e6:.0f} MB")
            results.at_most("seconds", seconds, 20)
            results.at_most("MiB", mebibytes, 600)
    results.exit()
