import signal
import sys

import pytest
from click.testing import CliRunner
from studio_server import Refused, Studio

from forge.cli import main
from forge.files import MB


def test_the_token_opens_the_page_and_leaves_a_cookie(studio):
    assert studio.address.startswith(f"http://127.0.0.1:{studio.port}/?token=")
    page = studio.raw("GET", f"/?token={studio.token}")
    cookie = page.headers["set-cookie"]
    assert (page.status, "HttpOnly" in cookie, "SameSite=Strict" in cookie) == (200, True, True)
    assert "default-src 'self'" in page.headers["content-security-policy"]
    assert studio.raw("GET", "/api/tracks", headers={"Cookie": cookie.split(";")[0]}).status == 200


@pytest.mark.parametrize("path", ["/", "/main.js", "/api/tracks", "/nothing", "/?token=", "/?token=%C3%A9"])
def test_nothing_is_served_without_the_token(studio, path):
    assert studio.raw("GET", path).status == 403


@pytest.mark.parametrize("header", [{"Host": "games.test"}, {"Origin": "http://games.test"}, {"Origin": "null"}])
def test_another_host_or_origin_is_refused(studio, header):
    assert studio.raw("GET", f"/api/tracks?token={studio.token}", headers=header).status == 403


def test_only_the_folders_own_tracks_open(studio, tmp_path):
    outside = tmp_path / "outside.yaml"
    outside.write_text(studio.track("prologue").text, "utf-8")
    (studio.folder / "link.yaml").symlink_to(outside)
    for name in (str(outside), f"../{tmp_path.name}/outside.yaml", "link.yaml", "a\0b.yaml", ""):
        with pytest.raises(Refused, match="400: There is no file"):
            studio.get("track", track=name)
    assert "link.yaml" not in str(studio.get("tracks"))


def test_an_edit_cannot_bring_in_a_file_from_outside(studio, tmp_path):
    (tmp_path / "map.png").write_bytes(b"private")
    track = studio.track("prologue")
    state = track.edit("set_background", image=str(tmp_path / "map.png"), corners=[[0, 0], [9, 9]])
    assert state["problems"][0]["code"] == "outside-root"
    with pytest.raises(Refused, match="no background"):
        studio.get("rally/background", track=track.name)


@pytest.mark.parametrize(
    ("kind", "values", "message"),
    [
        ("move_nod", {}, "Did you mean 'move_node'"),
        ("do", {}, "There is no edit"),
        ("move_node", {"node": "town"}, "pos"),
        ("move_node", {"node": "nowhere", "pos": [1, 2]}, "There is no place 'nowhere'"),
        ("move_node", {"node": "town", "pos": ["far", 2]}, "pos"),
        ("move_node", {"node": "town", "pos": [1e7, 0]}, "limit"),
        ("set_rule", {"option": "nonsense", "value": 1}, "nonsense"),
        ("delete_stage", {"stage": 9}, "There is no stage 10"),
        ("set_landscape", {"name": "../moon.yaml"}, "There is no landscape"),
    ],
)
def test_a_bad_edit_is_explained_and_changes_nothing(studio, kind, values, message):
    track = studio.track("prologue")
    with pytest.raises(Refused, match=f"(400|422): .*{message}"):
        track.edit(kind, **values)
    assert track.text == track.original


@pytest.mark.parametrize("body", [b"", b"{", b"[]", b"\xff", b'{"track": 1}', b"[" * 100_000])
@pytest.mark.parametrize("path", ["edit", "odds"])
def test_a_bad_request_is_explained(studio, path, body):
    with pytest.raises(Refused, match=r"400: \w"):
        studio.upload(path, body)


def test_an_upload_has_the_importers_limit(studio):
    with pytest.raises(Refused, match=r"413: .*20 MB"):
        studio.upload("import", bytes(20 * MB + 1), name="long.gpx")


def test_a_port_in_use_is_explained(studio):
    result = CliRunner().invoke(main, ["studio", "--no-browser", "--port", str(studio.port)])
    assert (result.exit_code, "cannot be used" in result.output) == (2, True)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows sends no Ctrl-C to one process.")
def test_ctrl_c_ends_it(tmp_path):
    with Studio(tmp_path, "prologue") as own:
        assert own.get("track", track="prologue")["ok"]
        own.process.send_signal(signal.SIGINT)
        assert own.process.wait(60) == 0
    assert list(tmp_path.iterdir()) == []
