"""What a kit holds, piece by piece. Each of its PDFs carries this list, so that it can stand for the kit later."""

from base64 import b64decode, b64encode
from pathlib import Path

from pydantic import BaseModel, FiniteFloat, PositiveInt

from forge.diagnostics import InputError, Place, error

RECORD_KEY = "ForgeKit"


class Item(BaseModel):
    label: str
    count: PositiveInt
    digest: str


class Seams(BaseModel):
    landscape: bool
    xs: tuple[FiniteFloat, ...]
    ys: tuple[FiniteFloat, ...]


class Stocked(BaseModel):
    """One part."""

    title: str
    items: dict[str, Item]
    """By their names."""
    seams: Seams | None = None


class Inventory(BaseModel):
    game: str
    parts: dict[str, Stocked]
    """By their stems."""
    whole: bool
    """It lists every part of the kit."""
    look: str
    """The flags that change every piece."""
    rules: str
    """Changes with the rule options, and the names of the variants and sections."""
    section: str = ""
    """As it was typed, if one was chosen."""
    codes: tuple[str, ...] = ()

    def packed(self) -> bytes:
        return b64encode(self.model_dump_json(exclude_defaults=True).encode())


def inventory_in(pdf: Path) -> Inventory:
    import pypdfium2

    try:
        with pypdfium2.PdfDocument(pdf) as document:
            return Inventory.model_validate_json(b64decode(document.get_metadata_value(RECORD_KEY)))
    except (pypdfium2.PdfiumError, ValueError) as cause:
        message = "This PDF does not list the pieces of a kit."
        hint = "Name a kit's PDF as forge wrote it, or the earlier track file. The PDFs of forge 0.1.0 have no list."
        raise InputError(error("not-a-kit", message, hint, place=Place(str(pdf)))) from cause
