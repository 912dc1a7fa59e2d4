"""What the page is told of the odds."""

import re

from forge.draw.style import LANGUAGES, default_entries
from forge.studio.judging import in_the_page


def test_advice_names_no_command_that_the_page_has_a_button_for():
    advice = [text for key, text in default_entries(LANGUAGES).items() if "advice" in key]
    named = [set(re.findall(r"forge (\w+)", " ".join(texts))) for texts in (advice, map(in_the_page, advice))]
    assert ("mend" in named[0], named[1]) == (True, {"tune"})
