"""A real `forge studio` in a folder of its own, and the requests that its page makes."""

import json
import signal
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import parse_qs, urlencode, urlsplit

from forge.checking import bundled_tracks
from forge.files import TEMPLATES


class Refused(Exception):
    def __init__(self, status, message):
        super().__init__(f"{status}: {message}")


class Studio:
    def __init__(self, folder, *words):
        self.folder = folder
        command = [sys.executable, "-m", "forge", "studio", "--no-browser", *words]
        self.process = subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True)
        self.address = self.process.stdout.readline().strip()
        parts = urlsplit(self.address)
        self.port, self.token = parts.port, parse_qs(parts.query)["token"][0]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with self.process:
            self.process.terminate() if sys.platform == "win32" else self.process.send_signal(signal.SIGINT)

    def raw(self, method, path, body=None, headers=None):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=600)
        connection.request(method, path, body, headers or {})
        response = connection.getresponse()
        response.body = response.read()
        connection.close()
        return response

    def ask(self, method, path, query, body=None):
        """JSON, the result of long work, or bytes."""
        response = self.raw(method, f"/api/{path}?{urlencode(query | {'token': self.token})}", body)
        if "json" not in response.headers["content-type"]:
            return response.body
        answer = json.loads(response.body.splitlines()[-1])
        if "error" in answer:
            raise Refused(response.status, answer["error"])
        return answer["result"] if "ndjson" in response.headers["content-type"] else answer

    def get(self, path, **query):
        return self.ask("GET", path, query)

    def post(self, path, **values):
        return self.ask("POST", path, {}, json.dumps(values))

    def upload(self, path, content, **query):
        return self.ask("POST", path, query, content)

    def track(self, original):
        """A new file with a bundled track, or with this text. The released prologue never changes."""
        bundled = bundled_tracks() | {"prologue": TEMPLATES / "released" / "tracks" / "prologue.yaml"}
        path = self.folder / f"track-{len(list(self.folder.iterdir()))}.yaml"
        path.write_bytes(bundled[original].read_bytes() if original in bundled else original.encode())
        return Track(self, path)


class Track:
    """As one tab has it."""

    def __init__(self, studio, path):
        self.studio, self.path, self.name = studio, path, path.name
        self.original = self.text
        self.reload()

    @property
    def text(self):
        return self.path.read_text("utf-8")

    @property
    def drawing(self):
        return self.state["drawing"]

    def reload(self):
        self.state = self.studio.get("track", track=self.name)
        return self.state

    def change(self, path, **values):
        self.state = self.studio.post(path, track=self.name, revision=self.state["revision"], **values)
        return self.state

    def edit(self, kind, **values):
        return self.change("edit", kind=kind, values=values)

    def changed_lines(self):
        """Those that are new, and those that are gone."""
        now, was = self.text.splitlines(), self.original.splitlines()
        return [line.strip() for line in now if line not in was], [line.strip() for line in was if line not in now]
