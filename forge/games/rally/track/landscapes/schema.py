"""A landscape's file. Lengths are millimetres on a board of ordinary size."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from forge.games.rally.track.schema import PictureName, is_file
from forge.reading.attributes import Attributes
from forge.reading.values import AnyCase, Text

RIVER = "river"
"""The one kind of feature that is a line."""
LANDFORMS = ("peak", "alp", "hill", "mesa", "dune")
"""Pictures that are computed, each in several shapes."""
COMMON_KINDS = ("lake", "woods", "hills", "field", "town")
"""Every landscape has these countries."""
_ALIKE = (
    ("glacier", "ice", "salt", "lake"),
    ("alps", "massif", "plateau", "hills"),
    ("firs", "oasis", "woods"),
    ("plain", "meadow", "pasture", "heath", "snowfield", "field"),
    ("erg", "mud", "scree", "drifts", "field"),
)
"""Kinds that stand in for each other, so that a track's features can be drawn in any landscape."""
DUNE_SIGNS = ("dune", "mud", "scree", "snowdrift")

Name = Annotated[Text, AnyCase]
Paint = Text
"""A colour such as "#4f8f45", or its name in the theme's `rally_board`, such as paint.leaf."""
Pictures = Annotated[
    list[PictureName],
    Field(min_length=1, max_length=40),
    BeforeValidator(lambda given: [given] if isinstance(given, str) else given),
]


class Cells(Attributes):
    noun = "pattern of cells"

    size: Annotated[float, Field(ge=4, le=60)]
    """How far across a cell is, 4 to 60 mm."""
    line: Paint
    """The colour between the cells."""
    width: Annotated[float, Field(gt=0, le=3)] = 0.2
    """Of that line, up to 3 mm."""
    fills: list[Paint] = Field(default_factory=list)
    """Colours that the cells take by chance."""
    parcels: bool = False
    """Whether they lie in rows like fields, instead of like cracks."""


class Band(Attributes):
    noun = "band of ground"

    colour: Paint
    """Such as "#bcca7e"."""
    inset: Annotated[float, Field(ge=-5, le=12)] = 0
    """How far inside the country's border it begins, -5 to 12 mm."""
    pale: Annotated[float, Field(ge=0, le=1)] = 0
    """How much of the open ground's colour is mixed in, 0 to 1."""
    edge: Paint | None = None
    """The colour of a line around it. Only such a band is printed in low ink."""
    cells: Cells | None = None
    """Cracks or fields, such as {size: 5.5, line: "#d3cfc4"}."""


class Cover(Attributes):
    noun = "cover"

    pictures: Pictures
    """A list of pictures. One that is named twice is twice as common."""
    apart: tuple[Annotated[float, Field(ge=3, le=200)], Annotated[float, Field(ge=3, le=200)]]
    """[across, down] between two of natural size, 3 to 200 mm."""
    sizes: list[Annotated[float, Field(ge=0.4, le=3)]] = Field([1.0], min_length=1, max_length=5)
    """Up to five scales from 0.4 to 3. The smaller ones fill the gaps that the larger leave."""
    share: Annotated[float, Field(ge=0, le=1)] = 1
    """How many of its places are taken, 0 to 1. Below 1 it grows in patches."""
    inset: Annotated[float, Field(ge=-20, le=12)] = 0
    """How far inside the country's border it begins, -20 to 12 mm."""
    lies: Annotated[Literal["upright", "flat", "faint"], AnyCase] = "upright"
    """upright, beside the roads; flat, running on under them; or faint, left out in low ink."""


class Country(Attributes):
    noun = "country"

    share: Annotated[float, Field(ge=0, le=100)] = 0
    """How common it is beside the others. With 0 it is only where something calls for it."""
    height: Annotated[float, Field(ge=-2, le=2)] = 0
    """From -2 to 2. High countries lie together, and rivers rise in those above 0.5."""
    basin: bool = False
    """Whether it is round and lies in a gap between the roads, as a lake does."""
    pool: Name = ""
    """For a basin: the country that lies in its middle."""
    bare: bool = False
    """Whether nothing of other countries stands on it, as on water."""
    ground: Annotated[list[Band], Field(max_length=8)] = Field(default_factory=list)
    """Bands of colour, from the outermost."""
    cover: Annotated[list[Cover], Field(max_length=8)] = Field(default_factory=list)
    """What is scattered over it."""
    sights: list[Annotated[list[PictureName], Field(max_length=8)]] = Field(default_factory=list)
    """Groups of pictures. Each stretch of the country gets one, and [] stands for none."""
    lettering: Paint = "region_name"
    """The colour of its names."""


class River(Attributes):
    noun = "river"

    bed: Paint = "wadi.bed"
    """The colour between its banks."""
    bank: Paint = "wadi.bank"
    """The colour of its banks."""
    stream: Paint = "wadi.stream"
    """The colour of the broken line along its middle."""
    width: Annotated[float, Field(ge=1, le=12)] = 6.8
    """At its mouth, 1 to 12 mm."""
    cover: Annotated[list[Cover], Field(max_length=8)] = Field(default_factory=list)
    """What grows along it."""


class Dune(Attributes):
    noun = "dune"

    sign: PictureName = "dune"
    """dune, mud, scree, snowdrift or the path of a picture."""
    face: Paint = "erg.light"
    """The colour of its dot."""
    country: Name = ""
    """The country that lies around each such dot."""


class Places(Attributes):
    noun = "places"

    patterns: dict[Name, Annotated[list[Text], Field(min_length=1)]] = Field(default_factory=dict, min_length=1)
    """For each landmark, how a place with it is called, such as {well: ["Bir {name}"]}."""
    names: list[Text] = Field(default_factory=list, min_length=1)
    """What stands for {name}."""
    unnamed: list[Name] = Field(default_factory=list, min_length=1)
    """The landmarks of places without a name."""


class Landscape(Attributes):
    """What a user's file leaves out is as in the landscape that it is based on."""

    noun = "landscape"
    __hash__ = object.__hash__
    """Drawings are cached by the very landscape that they are of."""

    based_on: Name = "desert"
    """desert, forest, mountain or tundra."""
    colours: dict[str, Any] = Field(default_factory=dict)
    """Entries as in a theme."""
    countries: Annotated[dict[Name, Country], Field(max_length=24)] = Field(default_factory=dict)
    """The kinds of ground by name. They are the kinds of feature too."""
    cover: Annotated[list[Cover], Field(max_length=8)] = Field(default_factory=list)
    """What is scattered over all dry land."""
    river: River = Field(default_factory=River)
    """How rivers look."""
    dune: Dune = Field(default_factory=Dune)
    """The face of the hazard dune."""
    beside: dict[Name, Name] = Field(default_factory=dict)
    """The country that lies by a landmark or along a surface, such as {palm: oasis, off_piste: erg}."""
    landmarks: dict[Name, PictureName] = Field(default_factory=dict)
    """Landmarks that are something else here, such as {camel: deer}."""
    pictures: dict[Name, PictureName] = Field(default_factory=dict)
    """Pictures that are drawn otherwise here, such as {fir: snowy_fir}."""
    places: Places = Field(default_factory=Places)
    """How generated places are named."""
    words: dict[Text, dict[str, Any]] = Field(default_factory=dict)
    """For each language's tag, entries as in a language file."""

    def kind(self, given: str) -> str:
        """The country that a feature is drawn as."""
        alike = next((kinds for kinds in _ALIKE if given in kinds), ())
        return next((kind for kind in (given, *alike) if kind in self.countries), given)

    def landmark(self, given: str) -> str:
        return self.landmarks.get(given, given)

    def picture(self, name: str) -> str:
        return name if is_file(name) else self.pictures.get(name, name)
