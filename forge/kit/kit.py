"""The parts of one track, each drawn when it is first wanted."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cached_property

from forge.checking import Playable
from forge.diagnostics import Diagnostic, InputError, UsageError, has_errors, suggest
from forge.draw.fonts import inked
from forge.export.digests import CODED, Digests, Substance, digest
from forge.export.plates import Plates
from forge.kit.box import BOX, box_part
from forge.kit.drawn_parts import DrawnPart, draw_part, named
from forge.kit.inventory import Inventory, Stocked
from forge.kit.livery import Livery
from forge.kit.order import Order
from forge.letters import one_line
from forge.playtest.running import QUIET, Progress
from forge.press.piece import Part
from forge.press.sheet import Press


def press_for(name: str, order: Order) -> Press:
    kit = one_line(name)
    inked(kit)  # refuses letters that would print as boxes
    return Press(kit, order.style(), order.duplex, order.back_offset, order.press)


def chosen_parts(only: Iterable[str], known: Sequence[str]) -> list[str]:
    """Parts by name, as typed or as their files are called."""
    names = [name.strip().lower().removesuffix(".pdf") for names in only for name in names.split(",")]
    for name in names:
        if name not in known:
            raise UsageError(f"This kit has no part '{name}'. {suggest(name, known)}")
    return names


class Parts:
    def __init__(self, makers: Mapping[str, Callable[[], Part]], press: Press, progress: Progress = QUIET) -> None:
        self.makers, self.press, self.progress = makers, press, progress
        self.plates = Plates()
        self._drawn: dict[str, tuple[DrawnPart | None, Sequence[Diagnostic]]] = {}

    def drawn(self, stems: Collection[str] | None = None) -> dict[str, DrawnPart]:
        """Those of these parts, or of all, that have something to print. Raises InputError with all their errors."""
        wanted = [stem for stem in self.makers if stems is None or stem in stems]
        for done, stem in enumerate(wanted):
            if stem not in self._drawn:
                self.progress.show("Drawing", done, len(wanted))
                self._drawn[stem] = draw_part(self.makers[stem], self.press)
        if has_errors(problems := self.problems(wanted)):
            raise InputError(*problems)
        return {stem: drawn for stem in wanted if (drawn := self._drawn[stem][0])}

    def problems(self, stems: Iterable[str] | None = None) -> list[Diagnostic]:
        """Of the parts drawn so far. A card or a name may be shown in several, but needs mending only once."""
        first_met: dict[Diagnostic, str] = {}
        for stem in self._drawn if stems is None else stems:
            first_met |= {each: stem for each in self._drawn[stem][1] if each not in first_met}
        return [problem for each, stem in first_met.items() for problem in named(stem, [each])]


class Kit(Parts):
    def __init__(self, playable: Playable, order: Order, progress: Progress = QUIET) -> None:
        self.playable, self.order = playable, order
        press = press_for(playable.setup.name, order)
        self._games_own = playable.game.printing.parts(playable.setup, press.style)
        super().__init__({**self._games_own, BOX: self._box}, press, progress)
        self._stock: dict[DrawnPart, Stocked] = {}

    def drawn(self, stems: Collection[str] | None = None) -> dict[str, DrawnPart]:
        if stems is None or BOX in stems:
            self._held()  # The box is measured from the other parts, and their errors are their own.
        return super().drawn(stems)

    def in_jobs(self) -> dict[str, DrawnPart]:
        """What the two print jobs hold."""
        return self._held() | self.drawn([BOX] * self.order.box)

    def _held(self) -> dict[str, DrawnPart]:
        return {stem: each for stem, each in self.drawn(self._games_own).items() if each.part.in_kit and each.part.sets}

    def _box(self) -> Part:
        return box_part(list(self._held().values()), Livery(self.playable, self.press), self.press)

    def copies(self, stem: str) -> int:
        return self.order.copies if stem in self._written_on else 1

    @cached_property
    def _written_on(self) -> Mapping[str, object]:
        return self.playable.game.printing.score_parts(self.playable.setup, self.press.style)

    @cached_property
    def codes(self) -> tuple[str, ...]:
        return tuple(self.playable.game.printing.codes(self.playable.setup))

    @cached_property
    def _digests(self) -> tuple[Digests, Substance]:
        return Digests(self.plates), Substance(self.plates, self.codes)

    def _stocked(self, drawn: DrawnPart) -> Stocked:
        if drawn not in self._stock:
            self._stock[drawn] = drawn.stocked(*self._digests)
        return self._stock[drawn]

    def edition(self, drawn_parts: Iterable[DrawnPart]) -> str:
        """Changes with what these parts show, the codes included."""
        items = [item for drawn in drawn_parts for item in self._stocked(drawn).items.values()]
        shown = [f"{item.count} {item.digest}" for item in items]
        return digest([*shown, *self.codes * any(CODED in text for text in shown)])

    def inventory(self, drawn_parts: Mapping[str, DrawnPart], whole: bool) -> Inventory:
        parts = {stem: self._stocked(drawn) for stem, drawn in drawn_parts.items()}
        order = self.order
        flags = f"--paper {order.paper} --lang {self.press.style.words.language}"
        look = flags + " --low-ink" * order.low_ink + " --press" * order.press
        game, setup = self.playable.game, self.playable.setup
        rules = digest([setup.rules.model_dump_json(), *setup.variants, *game.offers(self.playable.track)])
        section = str(self.playable.choice.section or "")
        return Inventory(
            game=game.title, parts=parts, whole=whole, look=look, rules=rules, section=section, codes=self.codes
        )
