"""Draws the README's pictures from real pages. Run: python docs/gallery/redraw.py"""

import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageFilter, ImageOps

HERE = Path(__file__).parent
TABLE = "#3b332d"
POINTS_A_MM = 72 / 25.4


def forge(folder: Path, command: str) -> None:
    subprocess.run([sys.executable, "-m", "forge", *command.split()], cwd=folder, check=True, stdout=subprocess.DEVNULL)


def page(file: Path, number: int, scale: float) -> Image.Image:
    """Cut to its trim, at `scale` pixels a millimetre."""
    sheet = pypdfium2.PdfDocument(file)[number - 1]
    sheet.set_cropbox(*sheet.get_trimbox())
    return sheet.render(scale=2 * scale / POINTS_A_MM).to_pil().convert("RGBA")


def lay(table: Image.Image, piece: Image.Image, x: float, y: float, turn: float = 0) -> None:
    """With its middle at x, y, and a shadow. All is drawn at twice its size."""
    turned = ImageOps.expand(piece, 40, (0, 0, 0, 0)).rotate(turn, Image.Resampling.BICUBIC, expand=True)
    left, top = round(2 * x - turned.width / 2), round(2 * y - turned.height / 2)
    shadow = turned.getchannel("A").filter(ImageFilter.GaussianBlur(9)).point(lambda alpha: alpha * 0.55)
    table.paste("black", (left + 4, top + 8), shadow)
    table.paste(turned, (left, top), turned)


def save(name: str, size: tuple[int, int], pieces: list[tuple[Image.Image, float, float, float]]) -> None:
    table = Image.new("RGB", (2 * size[0], 2 * size[1]), TABLE)
    for piece in pieces:
        lay(table, *piece)
    table.resize(size, Image.Resampling.LANCZOS).save(HERE / f"{name}.jpg", quality=86, subsampling=0)


def main(out: Path) -> None:
    forge(out, "build --press --no-playtest -o .")
    forge(out, "simulate sahara --report -o .")
    rally, smash = out / "sahara", out / "scrapyard"
    save(
        "rally",
        (1600, 900),
        [
            (page(rally / "board.pdf", 1, 1.44), 590, 450, 0),
            (page(rally / "roadbook.pdf", 2, 2.05), 1372, 330, -3),
            (page(rally / "bordkarte.pdf", 1, 2.05), 1440, 660, 7),
        ],
    )
    looks = []
    for index, (landscape, seed) in enumerate({"desert": 2, "forest": 1, "mountain": 0, "tundra": 3}.items()):
        track = f"{landscape}.yaml" if seed else "valstella"
        if seed:
            forge(out, f"new rally {track} --landscape {landscape} --dots 230 --seed {seed} --no-mend")
        forge(out, f"build {track} --only board --press --no-playtest -o .")
        board = page(out / Path(track).stem / "board.pdf", 1, 1.6)
        looks.append((ImageOps.contain(board, (1540, 1160)), 405 + 790 * (index % 2), 305 + 600 * (index // 2), 0))
    save("landscapes", (1600, 1210), looks)
    cards = [page(smash / "cards.pdf", number, 3.3) for number in (1, 25, 69, 119, 159)]
    save(
        "smash",
        (1600, 760),
        [
            *((page(smash / "tiles.pdf", number, 2.2), x, 250, 0) for number, x in ((1, 250), (3, 700), (4, 1150))),
            *((card, 170 + 225 * index, 580, 6 - 3 * index) for index, card in enumerate(cards)),
            (page(smash / "drivers.pdf", 1, 3), 1390, 530, -5),
        ],
    )
    pages = [(rally / "rules.pdf", 2), (smash / "rules.pdf", 1), (rally / "marshal.pdf", 1), (rally / "report.pdf", 5)]
    save("pages", (1600, 570), [(page(*shown, 1.78), 212 + 392 * index, 283, 0) for index, shown in enumerate(pages)])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
