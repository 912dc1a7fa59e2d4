"""Bundled languages and themes, and a user's own in one file."""

import re
import shutil
from pathlib import Path

import pytest
from press_kits import ICON, build, pixels, reader, texts

from forge.diagnostics import InputError
from forge.draw import style
from forge.draw.numbers import Numbers
from forge.draw.overrides import PLACEHOLDER, Released, read_colour, read_entries, read_text, released, without_plural
from forge.draw.style import LANGUAGES, THEMES, default_entries, load_theme, load_words, on_offer, own_entries
from forge.files import TEMPLATES
from forge.kit.starters import starter_text

FRENCH = "language: fr\ncommon:\n  sheet:\n    number: Feuille {number} sur {total}\n"


def written(tmp_path, text, name="mine.yaml", encoding="utf-8"):
    (tmp_path / name).write_text(text, encoding)
    return str(tmp_path / name)


def problems(load, path):
    with pytest.raises(InputError) as caught:
        load(path)
    return caught.value.diagnostics


def placeholders(language):
    found = {}
    for key, text in own_entries(LANGUAGES, language).items():
        found.setdefault(without_plural(key), set()).update(PLACEHOLDER.findall(text))
    return found


@pytest.mark.parametrize("language", ["de", "it"])
def test_a_bundled_language_has_every_english_key_with_its_placeholders(language):
    assert placeholders(language) == placeholders("en")
    keys = own_entries(LANGUAGES, language).keys()
    assert {key[:-4] for key in keys if key.endswith(".one")} <= {key[:-6] for key in keys if key.endswith(".other")}


@pytest.mark.parametrize("language", ["en", "de", "it"])
def test_bundled_words_pass_the_checks_on_a_users(language):
    for key, text in own_entries(LANGUAGES, language).items():
        assert read_text(key, text, default_entries(LANGUAGES)) == text.rstrip("\n")


@pytest.mark.parametrize("theme", on_offer(THEMES))
def test_bundled_themes_hold_only_colours(theme):
    for key, colour in load_theme(theme).colours.items():
        assert read_colour(key, colour, default_entries(THEMES)) == colour.lower()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_one_file_adds_a_language_and_english_fills_its_gaps(tmp_path, encoding):
    build(tmp_path / "kit", lang=written(tmp_path, FRENCH, encoding=encoding), only=("mats",))
    [text] = texts(tmp_path / "kit" / "mats.pdf")
    assert "Feuille 1 sur 1" in text
    assert "50 mm at 100 %" in text
    assert reader(tmp_path / "kit" / "mats.pdf").root_object["/Lang"] == "fr"


def test_one_file_adds_a_theme(tmp_path):
    theme = written(tmp_path, 'common:\n  accent: "#0F0"\n')
    build(tmp_path / "kit", theme=theme, only=("kit-paper",))
    assert (pixels(tmp_path / "kit" / "kit-paper.pdf")[0] == (0, 255, 0)).all(axis=2).any()
    assert load_theme(theme)("common.ink") == load_theme()("common.ink")


def test_a_file_dropped_among_the_templates_is_found_by_name(tmp_path, monkeypatch):
    shutil.copytree(TEMPLATES / LANGUAGES, tmp_path / LANGUAGES)
    written(tmp_path / LANGUAGES, FRENCH.removeprefix("language: fr\n"), "fr.yaml")
    monkeypatch.setattr(style, "TEMPLATES", tmp_path)
    assert load_words("FR")("common.sheet.number", number=1, total=2) == "Feuille 1 sur 2"
    assert load_words("fr").language == "fr"


def test_a_language_may_do_without_plurals_or_spell_out_one(tmp_path):
    text = "common:\n  kit:\n    sheets: '{count} lap'\n    pages: {one: una, other: '{count} pp'}\n"
    words = load_words(written(tmp_path, text))
    assert [words(f"common.kit.{key}", count=n) for key in ("sheets", "pages") for n in (1, 2)] == [
        "1 lap",
        "2 lap",
        "una",
        "2 pp",
    ]


def test_plurals_numbers_and_lists_follow_the_language(tmp_path):
    forms = "{one: '{count} лист', few: '{count} листа', many: '{count} листов', other: '{count} листа'}"
    words = load_words(written(tmp_path, f"language: ru\ncommon: {{kit: {{sheets: {forms}}}}}"))
    assert [words("common.kit.sheets", count=n) for n in (1, 3, 5, 21)] == ["1 лист", "3 листа", "5 листов", "21 лист"]
    assert words("common.kit.pages", count=21) == "21 pages"
    assert Numbers(words).plain(-12345.67) == "−12\u00a0345,7"
    assert words.listed("abc") == "a, b и c"
    assert [load_words(name).listed("abc", "or") for name in ("en", "de")] == ["a, b or c", "a, b oder c"]
    assert [Numbers(load_words(name)).percent(0.125) for name in ("en", "de")] == ["12.5%", "12,5\u00a0%"]


def test_a_file_with_two_plural_forms_and_its_own_marks_reads_as_it_did(tmp_path):
    text = "language: ru\ncommon: {kit: {sheets: {one: один лист, other: 'листов: {count}'}}}\nnumbers: {decimal: ·}"
    words = load_words(written(tmp_path, text))
    assert [words("common.kit.sheets", count=n) for n in (1, 3, 21)] == ["один лист", "листов: 3", "листов: 21"]
    assert Numbers(words).plain(1.5) == "1·5"


def test_a_file_for_an_earlier_release_keeps_all_that_can_still_be_printed(tmp_path):
    then = {"a.moved": "{n}", "a.gone": "", "b.fewer": "{x} {y}", "b.more": "{x}"}
    today = {"c.moved": "{count}", "b.fewer": "{x}", "b.more": "{x} {y}"}
    former = Released(then, {"a": "c", "a.moved {n}": "{count}"})
    path = Path(written(tmp_path, "a: {moved: 'M {n}', gone: G}\nb: {fewer: 'F {x} {y}', more: 'O {x}'}"))
    assert read_entries(path, today, read_text, former) == {"c.moved": "M {count}", "b.more": "O {x}"}


@pytest.mark.parametrize("kind", [LANGUAGES, THEMES])
def test_each_renamed_key_was_released_and_has_its_new_name(kind):
    former = released(kind)
    for old in former.renamed:
        keys = [key for key in former.entries if f"{key}.".startswith(f"{old.split()[0]}.")]
        assert any(former.today(key, "")[0] in default_entries(kind) for key in keys), old


def test_every_mistake_in_a_language_is_reported_at_its_line(tmp_path):
    text = f"""language: French!
common:
  sheet:
    rular: Règle
    number: Feuille {{numéro}} sur {{total}}
    place: ligne {{row}}
    fold: pliez [{ICON}x] ici
    no_backs: 裏
    backs: dos
  calibration:
    title: [{ICON}]
"""
    found = problems(load_words, written(tmp_path, text))
    assert [(each.place.line, each.code) for each in found] == [
        (1, "bad-language-tag"),
        (4, "unknown-key"),
        (5, "wrong-placeholder"),
        (6, "wrong-placeholder"),
        (7, "unknown-icon"),
        (8, "missing-letter"),
        (9, "unknown-key"),
        (11, "not-text-entry"),
    ]
    assert "common.sheet.ruler" in found[1].hint
    assert "{column}" in found[3].message


def test_every_mistake_in_a_theme_is_reported_at_its_line(tmp_path):
    found = problems(load_theme, written(tmp_path, "common:\n  ink: #102030\n  paper: white\n  acent: '#123456'\n"))
    assert [(each.place.line, each.code) for each in found] == [
        (2, "bad-colour"),
        (3, "bad-colour"),
        (4, "unknown-key"),
    ]
    assert "quotes" in found[0].hint


@pytest.mark.parametrize(("text", "code"), [("", "not-a-template"), ("- a", "not-a-template"), ("a: [", "syntax")])
def test_a_file_that_is_no_template_is_refused(tmp_path, text, code):
    assert problems(load_words, written(tmp_path, text))[0].code == code


def test_a_missing_file_is_named(tmp_path):
    assert problems(load_theme, str(tmp_path / "night.yaml"))[0].code == "unreadable-file"


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_language_starter_is_complete(tmp_path, language):
    own = own_entries(LANGUAGES, written(tmp_path, starter_text("language", language)))
    expected = {key: re.sub(r"\n+$", "", text) for key, text in own_entries(LANGUAGES, language).items()}
    assert own == {"language": language, **expected}


def test_a_theme_starter_is_complete(tmp_path):
    own = own_entries(THEMES, written(tmp_path, starter_text("theme", "classic")))
    assert own == {key: colour.lower() for key, colour in default_entries(THEMES).items()}
