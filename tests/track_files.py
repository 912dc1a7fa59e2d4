"""Small tracks to vary, and the command line to run them through."""

import json
from pathlib import Path

import pypdf
import yaml
from click.testing import CliRunner

from forge.checking import check
from forge.cli import main
from forge.reading.source import Source

DATA = Path(__file__).parent / "data"
SALT_PAN = DATA / "salt-pan.yaml"
PUDDLES = DATA.parent.parent / "docs" / "samples" / "puddles"
OVAL = DATA / "oval.yaml"


def pdf_text(path):
    return " ".join(" ".join(page.extract_text() for page in pypdf.PdfReader(path).pages).split())


def salt_pan():
    return yaml.safe_load(SALT_PAN.read_bytes())


def checked(data, **choice):
    from forge.game import Choice

    return check(Source(data), Choice(**choice))


def codes(result, *severities):
    return [found.code for found in result.diagnostics if found.severity in (severities or ("error", "warning"))]


def run_forge(*words, status=0):
    result = CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def forge_json(*words, status=0):
    (line,) = run_forge(*words, "--json", status=status).stdout.splitlines()
    return json.loads(line)
