"""A kit as an order to a print shop: images at its sizes, and a list of what to make of them."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, zip_longest
from typing import NamedTuple

from forge.diagnostics import Diagnostic, InputError, error, has_errors, note, warning
from forge.draw.scene import Colour, Figure, Group, Path, group, placed
from forge.draw.shapes import line, rect
from forge.geometry import Box
from forge.kit.exports.contents import TRACK, Component, Contents
from forge.kit.exports.fitting import ProductFit, ink_of, nearest
from forge.kit.exports.images import Images
from forge.kit.exports.shops import Product, Shop, TuckBox
from forge.letters import one_line
from forge.press.piece import Layout, Piece, Role
from forge.press.preflight import preflight
from forge.reading.table_writing import csv_bytes

_MARGIN = 2.0
"""Around a page's ink, beside the shop's own, for the staples and the thumb."""
_NOTICED = 0.95
"""A scale below which a board's places stand noticeably closer."""
_LEAST_SHARED = 0.88
"""The scale down to which forms share a leaf."""
_LINE = 9.0
_NOTCH = 4.0
"""How much of a tuck box's back the notch for the thumb takes, beyond the back's own margin."""


class OrderLine(NamedTuple):
    """A row of order.csv, but for its quantity."""

    product: str
    file: str
    back: str
    set: str
    """The deck, book or batch that it belongs to."""
    name: str
    scale: str = ""


class LeftOut(NamedTuple):
    part: str
    piece: str
    quantity: int
    why: str


class ShopOrder:
    def __init__(self, shop: Shop, contents: Contents, images: Images) -> None:
        """Raises InputError if the shop can make nothing, or a face cannot be printed."""
        self.shop, self.contents, self.images = shop, contents, images
        self.left_out: list[LeftOut] = []
        self.problems: list[Diagnostic] = []
        self._lines: dict[OrderLine, tuple[OrderLine, int]] = {}
        self._totals = Counter[tuple[str, str]]()
        self._boxed = Counter[str]()
        for component in contents.components:
            self._book(component) if component.is_book else self._pieces(component)
        if any(piece.role is Role.CARD for component in contents.components for piece in component.pieces):
            self._tuck_box()
        if not self._lines:
            message = f"{shop.name} can make no part of this kit. {self.left_out[0].why if self.left_out else ''}"
            raise InputError(error("not-made", message.strip(), "Choose another shop, or other parts."))
        if has_errors(self.problems):
            raise InputError(*self.problems)
        self.problems = [*dict.fromkeys(self.problems), *self._about_the_rest()]

    def products(self) -> list[tuple[str, str, int]]:
        return [(product, name, total) for (product, name), total in self._totals.items()]

    def files(self) -> dict[str, bytes]:
        rows = [(*row[:3], quantity, *row[3:]) for row, quantity in self._lines.values()]
        header = (*OrderLine._fields[:3], "quantity", *OrderLine._fields[3:])
        files = {"order.csv": csv_bytes([header, *rows], mark=False)}
        return files | (
            {"not-made.csv": csv_bytes([LeftOut._fields, *self.left_out], mark=False)} if self.left_out else {}
        )

    def _add(self, row: OrderLine, quantity: int, is_page: bool = False) -> None:
        """Pieces that look the same share a row. A book keeps a row for each leaf."""
        key = row if is_page else row._replace(name="")
        first, before = self._lines.get(key, (row, 0))
        self._lines[key] = first, before + quantity
        if not is_page:
            self._totals[row.product, row.set] += quantity

    def _pieces(self, component: Component) -> None:
        kinds: dict[tuple[Role, float, float], list[Piece]] = {}
        for piece in component.pieces:
            kinds.setdefault((piece.role, piece.width, piece.height), []).append(piece)
        for (role, *_), alike in kinds.items():
            pieces = self._pads(alike) if role is Role.FORM else alike
            if not (fit := nearest(self.shop, pieces)):
                for piece in alike:
                    self._leave_out(component, piece, piece.label or piece.name, piece.copies)
                continue
            if role in TRACK and fit.scale < _NOTICED:
                message = f"'{component.title}' is shrunk to {fit.scale:.0%} to fit the {fit.product.name}."
                hint = "Its places lie that much closer, so play with small pawns, or make the track smaller."
                self.problems.append(warning("shrunk-to-fit", message, hint))
            for piece in pieces:
                self._piece(component, piece, fit)

    def _piece(self, component: Component, piece: Piece, fit: ProductFit) -> None:
        product, batch = fit.product, one_line(piece.pile or component.title)
        name = piece.name if piece.name.startswith(component.stem) else f"{component.stem}-{piece.name}"
        front, back = self._face(name, piece.front, piece, fit), ""
        if piece.back:
            # A turned face is flipped about its other axis, so its back turns the other way.
            back_name = f"{component.stem}-{piece.pile}" if piece.pile else name
            back = self._face(f"{back_name}-back", piece.back, piece, fit._replace(turn=-fit.turn))
        elif product.back != "none":
            back = front if product.back == "front" else self._cover(f"{component.stem}-back", product)
        quantity, label = piece.copies * component.sets, one_line(piece.label or component.title)
        self._add(OrderLine(product.name, front, back, batch, label, f"{fit.scale:.0%}"), quantity)
        self._boxed[component.title] += quantity * product.boxed

    def _pads(self, forms: Sequence[Piece]) -> list[Piece]:
        """Small forms share a leaf, and a pad has leaves enough for any number of copies."""
        single, ink = _cropped([replace(form, copies=1) for form in forms]), self.contents.style.theme("common.muted")
        for rows in (2, 1):
            leaves = [_on_one_leaf(single[at : at + 2 * rows], rows, ink) for at in range(0, len(single), 2 * rows)]
            if (fit := nearest(self.shop, leaves)) and fit.scale >= _LEAST_SHARED:
                return leaves
        return single

    def _book(self, component: Component) -> None:
        pages, stem = _cropped(component.pieces), component.stem
        if not (fit := nearest(self.shop, pages)):
            self._leave_out(component, component.pieces[0], component.title, 1)
            return
        product = fit.product
        covers = 2 * component.secret
        spare = covers + -(len(pages) + covers) % math.lcm(2, product.pages_in)
        files = [self._cover(f"{stem}-cover", product, component.title)] if spare else []
        files += (
            self._face(f"{stem}-page-{number:0{len(str(len(pages)))}}", page.front, page, fit)
            for number, page in enumerate(pages, 1)
        )
        files += [self._notes(product) for _ in range(spare - 2)]
        files += [self._back_cover(product)] if spare > 1 else []
        for leaf, (front, back) in enumerate(zip_longest(files[::2], files[1::2], fillvalue="")):
            name = f"pages {2 * leaf + 1} and {2 * leaf + 2}"
            self._add(
                OrderLine(product.name, front, back, component.title, name, f"{fit.scale:.0%}"), component.sets, True
            )
        self._totals[product.name, component.title] = component.sets

    def _face(self, name: str, art: Group, piece: Piece, fit: ProductFit) -> str:
        mounted = self.images.mounted(art, piece, self.shop.image(fit.product), fit.scale, fit.turn)
        return self._image(name, mounted, fit.product, is_new=fit.scale > 1.01)

    def _image(self, name: str, art: Group, product: Product | TuckBox, is_new: bool = True) -> str:
        """What the kit's own preflight has not seen at this size is checked here."""
        size = self.shop.image(product)
        if is_new:
            self.problems += preflight([Piece(name, *size[2:], art)], Layout.LOOSE, self.contents.kit.press)
        return self.images.add(name, Figure(art, *size[2:]), product.pixels)

    def _whole(self, name: str, art: Group, product: Product) -> str:
        """Art that is drawn for the product's trim."""
        face = Piece(name, *self.shop.trim(product)[2:], art)
        fit = nearest(self.shop.model_copy(update={"products": [_for_anything(product)]}), [face])
        return self._image(
            name, self.images.mounted(art, face, self.shop.image(product), fit.scale if fit else 1), product
        )

    def _cover(self, name: str, product: Product, title: str = "") -> str:
        return self._whole(name, self.contents.cover(*self.shop.trim(product)[2:], title), product)

    def _back_cover(self, product: Product) -> str:
        titles = [component.title for component in self.contents.components]
        art = self.contents.livery.back(*self.shop.trim(product)[2:], titles)
        return self._whole("back-cover", self.contents.inked(art), product)

    def _notes(self, product: Product) -> str:
        room = self.shop.safe_area(product).inset(_LINE)
        tops = (room.y + row * _LINE for row in range(1, int(room.height / _LINE) + 1))
        ruled = sum((line(room.x, y, room.right, y) for y in tops), ())
        art = group(Path(ruled, stroke=self.contents.style.theme("common.line"), width=0.2))
        return self._image("notes-page", art, product)

    def _tuck_box(self) -> None:
        """The smallest that holds the cards. More than the largest holds are shared evenly among several."""
        cards, sizes = self._boxed.total(), sorted(self.shop.tuck_boxes, key=lambda box: box.cards)
        if cards and sizes:
            boxes = math.ceil(cards / sizes[-1].cards)
            box = next(box for box in sizes if box.cards * boxes >= cards)
            holds = self.contents.style.words("common.box.cards", count=math.ceil(cards / boxes))
            ground = Path(rect(self.shop.image(box).inset(-1)), self.contents.livery.ground)
            art = self.contents.inked(group(ground, self._panels(box, holds)))
            title = self.contents.style.words("common.box.title")
            self._add(OrderLine(box.name, self._image("tuck-box", art, box), "", title, holds), boxes)

    def _panels(self, box: TuckBox, holds: str) -> Iterator[Group]:
        livery, depth = self.contents.livery, box.depth * self.shop.pixel
        x, y, width, height = (length * self.shop.pixel for length in box.front)

        def panel(art: Group, across: float, down: float, left: float, top: float, turn: int = 0) -> Group:
            return placed(group(art, clip=rect(Box(0, 0, across, down))), left, top, turn=turn)

        yield panel(livery.front(width, height), width, height, x, y)
        lower = height - _NOTCH
        yield panel(livery.back(width, lower, [holds]), width, lower, x + width + depth, y + _NOTCH)
        for right in (x, x + width + depth):
            yield panel(livery.side(height, depth, holds), height, depth, right, y, 90)
        for top in (y - depth, y + height):
            yield panel(livery.side(width, depth, holds), width, depth, x, top)

    def _leave_out(self, component: Component, piece: Piece, name: str, copies: int) -> None:
        role = piece.role.name.lower()
        why = f"It has no product for a {role}."
        if any(role in product.takes for product in self.shop.products):
            why = f"None of its products fits a {role} of {piece.width:.0f} × {piece.height:.0f} mm."
        self.left_out.append(LeftOut(component.stem, one_line(name), copies * component.sets, why))

    def _about_the_rest(self) -> Iterator[Diagnostic]:
        shop = self.shop
        if parts := list(dict.fromkeys(each.part for each in self.left_out)):
            message = f"{shop.name} cannot make all of these parts: {', '.join(parts)}. not-made.csv lists the pieces."
            yield warning("not-made", message, f"Print them yourself: forge build with --only {','.join(parts)}")
        message = f"The sizes are those of {shop.name}{f', {shop.figures}' * bool(shop.figures)}."
        yield note("check-the-proof", message, "Check the shop's proof before you pay, and add the dice.")


def _for_anything(product: Product) -> Product:
    return product.model_copy(update={"takes": ["token"], "scales": (0, 1)})


def _cropped(papers: Sequence[Piece]) -> list[Piece]:
    """With the least margins that suit them all."""
    ink = ink_of(papers).inset(-_MARGIN)
    return [replace(each, width=ink.width, height=ink.height, front=_shifted(each, ink), back=None) for each in papers]


def _shifted(paper: Piece, ink: Box) -> Group:
    return placed(group(paper.front, clip=rect(Box(0, 0, paper.width, paper.height))), -ink.x, -ink.y)


def _on_one_leaf(forms: Sequence[Piece], rows: int, ink: Colour) -> Piece:
    """In two columns, with lines to cut along. A place that is left over gets one of them again."""
    first = forms[0]
    width, height = 2 * first.width, rows * first.height
    laid = zip(cycle(forms), [(y, x) for y in (0, first.height)[:rows] for x in (0, first.width)])
    cuts = line(first.width, 0, first.width, height) + line(0, first.height, width, first.height) * (rows - 1)
    art = group((placed(form.front, x, y) for form, (y, x) in laid), Path(cuts, stroke=ink, width=0.2, dash=(1.2, 1.2)))
    name = first.name + f"-to-{forms[-1].name}" * (len(forms) > 1)
    return replace(first, name=name, width=width, height=height, front=art)
