"""A laid table as a save of Tabletop Simulator.

Its unit is about an inch, with y up and z away from the near edge. A picture is upright at a turn of 180 degrees.
A tile of scale 1 is two units deep, and as wide as its image makes it.
"""

import json
import math
import re
from collections.abc import Iterator, Sequence
from itertools import count
from urllib.parse import quote

import yaml

from forge.draw.bounds import around
from forge.draw.figures import turned_left
from forge.draw.scene import Colour, Figure, Group, Path, group, mix, placed
from forge.draw.shapes import rect
from forge.files import TEMPLATES
from forge.game import Json
from forge.geometry import INCH, Box, Point
from forge.kit.exports.contents import TRACK, Contents
from forge.kit.exports.images import Images, Pixels
from forge.kit.exports.tabletop import Tabletop, Thing, ThingKind
from forge.letters import one_line
from forge.press.piece import Piece, Role

MAX_SIDE = 4096
MAX_COLUMNS, MAX_ROWS = 10, 7

_TTS = yaml.safe_load((TEMPLATES / "tts.yaml").read_bytes())
_SQUARE, _ROUND = 0, 2
_PIXELS_A_MM, _LEAST_SIDE = 8, 256
_THICKNESS, _PAWN_THICKNESS = 0.1, 0.3
_MARKUP = re.compile(r"\[(?=/?(?:[bisuc]|su[bp]|url(?:=[^\]]*)?|-|[0-9a-f]{2,8})\])|<(?=[/#a-z])", re.IGNORECASE)


def save_file(contents: Contents, images: Images, base_url: str) -> bytes:
    return json.dumps(_Save(contents, images, base_url).as_json(), indent=1).encode()


def _plain(text: str) -> str:
    """The game reads [b] or [ff0000] as markup, unless a zero-width space parts it."""
    return _MARKUP.sub("\\g<0>\u200b", one_line(text))


def _colour(colour: Colour) -> Json:
    return {name: round(channel / 255, 3) for name, channel in zip("rgb", bytes.fromhex(colour[1:]), strict=True)}


def _pixels(width: float, height: float) -> Pixels:
    longest = max(width, height)
    scale = min(max(_PIXELS_A_MM * longest, _LEAST_SIDE), MAX_SIDE) / longest
    return max(1, round(width * scale)), max(1, round(height * scale))


def _trimmed(art: Group | None, piece: Piece) -> Group:
    return group(art, clip=rect(Box(0, 0, piece.width, piece.height)))


class _Save:
    def __init__(self, contents: Contents, images: Images, base_url: str) -> None:
        self.contents, self.images, self.base_url = contents, images, base_url
        self.words, self.theme, self.table = contents.style.words, contents.style.theme, Tabletop(contents)
        self._objects, self._sheets = count(1), count(1)
        self._faces: dict[tuple[Group, float], str] = {}
        whole = around(thing.box for thing in self.table.things)
        self.middle = whole.centre
        self.unit = max(INCH, *(size / room for size, room in zip(whole[2:], _TTS["room"], strict=True)))
        """The millimetres in a unit. More than an inch, if all must shrink to fit the table."""

    def as_json(self) -> Json:
        playable, things = self.contents.playable, self.table.things
        hands = [thing for thing in things if thing.kind is ThingKind.HAND]
        seats = [{"Color": _TTS["seats"][hand.seat - 1], "Transform": self._hand(hand)} for hand in hands]
        cloth = Figure(group(Path(rect(Box(-1, -1, 3, 3)), mix(self.theme("common.ink"), "#808080", 0.3))), 1, 1)
        save: Json = _TTS["save"]
        return save | {
            "SaveName": _plain(playable.setup.name),
            "GameMode": _plain(playable.game.title),
            "Note": self.words("common.table.note"),
            "TableURL": self._url("table", cloth, (64, 64)),
            "Hands": save["Hands"] | {"HandTransforms": seats},
            "Turns": save["Turns"] | {"TurnOrder": [seat["Color"] for seat in seats]},
            "ObjectStates": [made for thing in things for made in self._made(thing)],
        }

    def _url(self, name: str, figure: Figure, pixels: Pixels) -> str:
        return f"{self.base_url}/{quote(self.images.add(name, figure, pixels))}"

    def _transform(self, thing: Thing, height: float, scale: Sequence[float], turn: float = 0) -> Json:
        x, y = ((at - middle) / self.unit for at, middle in zip(thing.at, self.middle, strict=True))
        angles = (0, (180 + thing.turn + turn) % 360, 180 * thing.flipped)
        vectors = {"pos": (x, _TTS["surface"] + height, -y), "rot": angles, "scale": scale}
        return {
            name + axis: round(value, 5) + 0.0
            for name, values in vectors.items()
            for axis, value in zip("XYZ", values, strict=True)
        }

    def _hand(self, hand: Thing) -> Json:
        return self._transform(hand, 3, (hand.size[0] / self.unit, 6, hand.size[1] / self.unit), 180)

    def _object(self, kind: str, name: str, transform: Json, **more: object) -> Json:
        # An odd multiplier gives each number of six digits once.
        guid = f"{next(self._objects) * 0x9E3779 % 16**6:06x}"
        return {"GUID": guid, "Name": kind, "Nickname": _plain(name), "Transform": transform, **_TTS["object"], **more}

    def _made(self, thing: Thing) -> Iterator[Json]:
        size = [INCH / self.unit] * 3
        match thing.kind:
            case ThingKind.STACK:
                yield from self._stack(thing)
            case ThingKind.DECK:
                yield self._deck(thing)
            case ThingKind.BOOK:
                first, *others = (self._tile(thing, page, 0) for page in thing.pieces)
                yield first | (
                    {"States": {str(number): page for number, page in enumerate(others, 2)}} if others else {}
                )
            case ThingKind.DIE:
                yield self._object("Die_6", "", self._transform(thing, 0.6, size))
            case ThingKind.COUNTER:
                name, colour = self.words("common.table.points", seat=thing.seat), self.theme.player(thing.seat)
                place = self._transform(thing, 0.3, [0.7 * side for side in size], 180)
                yield self._object("Counter", name, place, Counter={"value": 0}, ColorDiffuse=_colour(colour))

    def _stack(self, thing: Thing) -> Iterator[Json]:
        height = _THICKNESS * (thing.is_laid and thing.pieces[0].role not in TRACK)
        for piece in thing.pieces:
            tile = self._tile(thing, piece, height)
            height += tile["CustomImage"]["CustomTile"]["Thickness"] + 0.02
            yield tile

    def _tile(self, thing: Thing, piece: Piece, height: float) -> Json:
        """One with snap points is never taller than wide, since only then is it sure which side has two units."""
        assert thing.part
        part, (width, depth), is_pawn = thing.part, thing.size, piece.role is Role.PAWN
        is_track = piece.role in TRACK
        turned = is_track and depth > width
        name = piece.name if piece.name.startswith(part.stem) else f"{part.stem}-{piece.name}"
        front = self._face(name, piece.front, piece, thing.size, turned)
        back = self._face(f"{name}-back", piece.back, piece, thing.size, turned) if piece.back else ""
        if part.secret:
            cover = Figure(self.contents.cover(width, depth, part.title), width, depth)
            back = self._url(f"{part.stem}-cover", cover, _pixels(width, depth))
        half = (width if turned else depth) / 2
        thickness = _PAWN_THICKNESS if is_pawn else _THICKNESS
        shape = {"Type": _ROUND if piece.cut or is_pawn else _SQUARE, "Thickness": thickness, "Stretch": True}
        image = {"ImageURL": front, "ImageSecondaryURL": back, "ImageScalar": 1.0, "WidthScale": 0.0}
        scale = half / self.unit
        points = [self._snap_point(spot, piece, half, turned) for spot in piece.spots if is_track]
        return self._object(
            "Custom_Tile",
            part.title if piece.role in (Role.PAGE, Role.BOARD) else piece.label or part.title,
            self._transform(thing, height + thickness * thing.flipped, (scale, 1, scale), 90 * turned),
            CustomImage=image | {"CustomTile": shape | {"Stackable": False}},
            Locked=thing.is_laid and is_track,
            Tooltip=not is_track,
            ColorDiffuse=_colour(self.theme.player(piece.seat) if piece.seat else "#ffffff"),
            **({"AttachedSnapPoints": points} if points else {}),
        )

    def _face(self, name: str, art: Group, piece: Piece, size: Point, turned: bool) -> str:
        if (art, size[0]) not in self._faces:
            figure = Figure(art, *size)
            if piece.role is Role.PAWN:
                scale = size[0] / max(piece.width, piece.height)
                figure = Figure(self.images.mounted(art, piece, Box(0, 0, *size), scale), *size)
            figure = turned_left(figure) if turned else figure
            self._faces[art, size[0]] = self._url(name, figure, _pixels(*figure[1:]))
        return self._faces[art, size[0]]

    def _snap_point(self, spot: Point, piece: Piece, half: float, turned: bool) -> Json:
        """A tile's own x runs to the left of its image, and its z down."""
        right, down = (spot[0] - piece.width / 2) / half, (spot[1] - piece.height / 2) / half
        right, down = (down, -right) if turned else (right, down)
        return {"Position": {"x": round(-right, 5) + 0.0, "y": _THICKNESS, "z": round(down, 5) + 0.0}}

    def _deck(self, thing: Thing) -> Json:
        """It lies face down. A deck of one is just a card."""
        place = self._transform(thing, 0.1 + 0.005 * len(thing.pieces), (INCH / self.unit, 1, INCH / self.unit))
        slots, card = dict(self._slots(thing)), {"Hands": True, "HideWhenFaceDown": True, "SidewaysCard": False}
        cards = [
            self._object("CardCustom", piece.label, place, CardID=number, CustomDeck=sheet, **card)
            for piece in thing.pieces
            for number, sheet in [slots[piece.name]]
        ]
        if len(cards) == 1:
            return cards[0]
        sheets = {key: sheet for _, own in slots.values() for key, sheet in own.items()}
        deck = {"DeckIDs": [each["CardID"] for each in cards], "CustomDeck": sheets, "ContainedObjects": cards}
        return self._object("DeckCustom", thing.pieces[0].pile, place, **deck, HideWhenFaceDown=True)

    def _slots(self, thing: Thing) -> Iterator[tuple[str, tuple[int, Json]]]:
        """By a card's name, its id and its sheet. Cards with one back share sheets."""
        by_back: dict[str, dict[str, Piece]] = {}
        for piece in thing.pieces:
            by_back.setdefault(self.images.code(piece.back), {})[piece.name] = piece
        for cards in (list(named.values()) for named in by_back.values()):
            for start in range(0, len(cards), MAX_COLUMNS * MAX_ROWS):
                key, faces = next(self._sheets), cards[start : start + MAX_COLUMNS * MAX_ROWS]
                sheet = {str(key): self._sheet(faces)}
                yield from ((piece.name, (100 * key + slot, sheet)) for slot, piece in enumerate(faces))

    def _sheet(self, faces: Sequence[Piece]) -> Json:
        """The game wants at least two columns and two rows."""
        first = faces[0]
        width, height = first.width, first.height
        columns = min(MAX_COLUMNS, max(2, math.ceil(math.sqrt(len(faces) * MAX_COLUMNS / MAX_ROWS))))
        rows = max(2, math.ceil(len(faces) / columns))
        scale = min(_PIXELS_A_MM, MAX_SIDE / columns / width, MAX_SIDE / rows / height)
        cell = int(width * scale), int(height * scale)
        art = group(
            placed(_trimmed(face.front, face), slot % columns * width, slot // columns * height)
            for slot, face in enumerate(faces)
        )
        back = Figure(first.back or self.contents.cover(width, height), width, height)
        grid = Figure(art, columns * width, rows * height)
        return {
            "FaceURL": self._url(f"{first.pile}-faces", grid, (columns * cell[0], rows * cell[1])),
            "BackURL": self._url(f"{first.pile}-back", back, _pixels(width, height)),
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,
            "UniqueBack": False,
        }
