"""The rule options in a player's words."""

from typing import Any, get_args

from forge.draw.style import Words
from forge.draw.typeset import Rich
from forge.games.rally.track.schema import RallyOptions
from forge.track.schema import option_text


def option_choices(name: str) -> list[str]:
    """All values of an option, the default first. One that is a number has none."""
    option = RallyOptions.model_fields[name]
    values = (option.default, not option.default) if option.annotation is bool else get_args(option.annotation)
    return [option_text(value) for value in values]


def option_sentence(name: str, value: Any, words: Words) -> Rich:
    """What holds at the table when an option has this value."""
    if option_choices(name):
        return words.rich(f"rally_options.{name}.says.{option_text(value)}")
    return words.rich(f"rally_options.{name}.says" + ("" if value else ".none"), count=value)
