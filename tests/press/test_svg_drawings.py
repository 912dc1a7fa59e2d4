import base64
from io import BytesIO

import pytest
from PIL import Image

from forge.diagnostics import InputError
from forge.draw.pictures import load_picture
from forge.geometry import Box

RED, BLUE = (255, 0, 0, 255), (0, 0, 255, 255)
SPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
GROUND = '<rect width="20" height="10" fill="blue"/>'


def drawn(folder, body, head=f'{SPACES} viewBox="0 0 20 10"', before="", encoding="utf-8"):
    (folder / "art.svg").write_text(f"{before}<svg {head}>{body}</svg>", encoding)
    return Image.open(BytesIO(load_picture(folder / "art.svg").stretched(Box(0, 0, 20, 10), 200).content)).convert(
        "RGBA"
    )


def colours(picture):
    return {colour for _, colour in picture.getcolors(10**6)}


@pytest.mark.parametrize(
    "head",
    [
        f'{SPACES} viewBox="0 0 20 10"',
        'width="20" height="10"',
        f'{SPACES} width="2cm" height="1cm" viewBox="0 0 20 10"',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_drawing_keeps_its_shape_and_its_clear_parts(tmp_path, head, encoding):
    body = '<defs><rect id="half" width="10" height="10" fill="red"/></defs><use href="#half"/>'
    picture = drawn(tmp_path, body, head, encoding=encoding)
    assert picture.width == 200 and abs(picture.height - 100) <= 1
    assert picture.getpixel((50, 50)) == RED and picture.getpixel((150, 50))[3] == 0


@pytest.mark.parametrize(
    "link",
    [
        '<image width="20" height="10" href="{}"/>',
        '<image width="20" height="10" xlink:href="{}"/>',
        '<image width="20" height="10" href="#/../{}"/>',
        '<filter id="f"><feImage href="{}"/></filter><rect width="20" height="10" filter="url(#f)"/>',
    ],
)
def test_nothing_is_loaded_from_elsewhere(tmp_path, link, monkeypatch):
    Image.new("RGBA", (20, 10), RED).save(tmp_path / "other.png")
    (tmp_path / "#").mkdir()
    monkeypatch.chdir(tmp_path)
    assert colours(drawn(tmp_path, GROUND + link.format("other.png"))) == {BLUE}


def test_a_link_that_only_looks_embedded_names_no_file(tmp_path, monkeypatch):
    Image.new("RGBA", (20, 10), RED).save(tmp_path / "other.png")
    monkeypatch.chdir(tmp_path)
    assert colours(
        drawn(tmp_path, f'{GROUND}<image width="20" height="10" href="data:image/png/../../other.png"/>')
    ) == {BLUE}


def test_an_embedded_picture_and_text_are_part_of_the_drawing(tmp_path):
    Image.new("RGBA", (20, 10), RED).save(png := BytesIO(), "PNG")
    link = "data:image/png;base64," + base64.b64encode(png.getvalue()).decode()
    assert RED in colours(drawn(tmp_path, f'<image width="20" height="10" xlink:href="{link}"/>'))
    assert RED in colours(
        drawn(tmp_path, f'{GROUND}<text y="9" font-family="Nowhere" font-size="10" fill="red">HH</text>')
    )


@pytest.mark.parametrize(
    ("before", "body"),
    [
        ("", "<g>"),
        ('<!DOCTYPE svg [<!ENTITY e SYSTEM "other.txt">]>', "<text>&e;</text>"),
        ("", "<g>" * 5000 + "</g>" * 5000),
        ('<?xml version="1.0" encoding="nonsense"?>', ""),
    ],
    ids=["unclosed", "entity", "deep", "encoding"],
)
def test_a_damaged_drawing_is_refused(tmp_path, before, body):
    with pytest.raises(InputError) as refusal:
        drawn(tmp_path, body, before=before)
    assert [found.code for found in refusal.value.diagnostics] == ["bad-image"]
