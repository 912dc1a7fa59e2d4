"""A print shop's products, from its data file."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from forge.diagnostics import InputError, UsageError, suggest
from forge.draw.style import on_offer
from forge.export.png import MAX_PIXELS
from forge.geometry import INCH, Box
from forge.reading.attributes import Attributes, read_attributes
from forge.reading.values import AnyCase
from forge.reading.yaml_file import read_yaml

Side = Annotated[int, Field(ge=16, le=20_000)]
Length = Annotated[float, Field(ge=0, le=20_000)]
Scale = Annotated[float, Field(ge=0.1, le=10)]


class _Sized(Attributes):
    name: str
    pixels: tuple[Side, Side]

    @model_validator(mode="after")
    def _not_too_large(self) -> Self:
        if self.pixels[0] * self.pixels[1] > MAX_PIXELS:
            raise ValueError(f"it has more than the limit of {MAX_PIXELS:,} pixels")
        return self


class Product(_Sized):
    noun = "product"

    takes: list[Annotated[Literal["board", "tile", "card", "mat", "page", "form", "pawn", "token"], AnyCase]]
    """The roles of the pieces that it suits."""
    scales: tuple[Scale, Scale] = (0.85, 1.2)
    """The least and the most by which a piece is scaled to fit."""
    back: Annotated[Literal["none", "front", "cover"], AnyCase] = "none"
    """What a piece without a back gets."""
    pages_in: Annotated[int, Field(ge=1, le=32)] = 2
    """A book's pages come in multiples of this."""
    boxed: bool = False
    """Whether it goes into the tuck box."""


class TuckBox(_Sized):
    noun = "tuck box"

    cards: Annotated[int, Field(ge=1)]
    front: tuple[Length, Length, Side, Side]
    """A side lies to its left, the other side and the back to its right, the lid above and the bottom below."""
    depth: Side


class Shop(Attributes):
    noun = "shop"

    name: str
    figures: str = ""
    """Where they come from, and when."""
    dpi: Annotated[int, Field(ge=72, le=1200)] = 300
    bleed: Length
    """From the image's edge to the cut."""
    safe: Length
    """From the image's edge to where text may begin."""
    paper: Annotated[Literal["a4", "letter", "a3"], AnyCase] | None = None
    """The paper whose pages suit its books best."""
    products: list[Product]
    tuck_boxes: list[TuckBox] = Field(default_factory=list)

    @property
    def pixel(self) -> float:
        """In millimetres."""
        return INCH / self.dpi

    def image(self, product: Product | TuckBox) -> Box:
        return Box(0, 0, *(side * self.pixel for side in product.pixels))

    def trim(self, product: Product) -> Box:
        return self.image(product).inset(self.bleed * self.pixel)

    def safe_area(self, product: Product) -> Box:
        return self.image(product).inset(self.safe * self.pixel)


def bundled_shops() -> dict[str, Path]:
    return on_offer("shops")


def load_shop(name: str, others: Sequence[str] = ()) -> Shop:
    """A bundled shop or a user's file. `others` are what else the user may have meant."""
    path = bundled_shops().get(name.lower(), Path(name))
    if not (path.is_file() or path.suffix):
        hint = f"{suggest(name, [*others, *bundled_shops()])} Or give the path of a shop's file."
        raise UsageError(f"There is no '{name}' to export to. {hint}")
    source = read_yaml(path)
    shop, problems = read_attributes(Shop, source)
    # A key that is ignored would change an order that costs money, so a warning is enough to stop.
    if (problems := [*source.diagnostics, *problems]) or shop is None:
        raise InputError(*map(source.locate, problems))
    return shop
