"""The `forge` command. Heavy imports happen inside each command, so that `--help` starts at once."""

import errno
from typing import Any

import click

from forge.cli import (
    build,
    catalogue,
    compare,
    design,
    export,
    mend,
    preview,
    results,
    simulate,
    studio,
    tune,
    validate,
)
from forge.diagnostics import InputError, Place, UsageError, error

INTERRUPTED = 130


class Forge(click.Group):
    """Turns each kind of failure into its message and exit status."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except UsageError as wrong:
            from forge.cli.screen import harmless

            raise click.UsageError(harmless(str(wrong))) from wrong
        except InputError as refusal:
            problems = refusal.diagnostics
        except OSError as cause:
            if cause.errno == errno.EPIPE:
                raise
            place = Place(str(cause.filename2 or cause.filename)) if cause.filename else None
            hint = "Close any program that has it open, check the disk's space, or choose another place with -o."
            problems = (error("cannot-write", f"This cannot be used: {cause.strerror or cause}.", hint, place=place),)
        except KeyboardInterrupt:
            click.echo("Stopped.", err=True)
            ctx.exit(INTERRUPTED)
        from forge.cli import screen

        if ctx.meta.get("json"):
            screen.show_json({"ok": False, "diagnostics": [problem.as_json() for problem in problems]})
        screen.show_diagnostics(problems, screen.ERR)
        raise SystemExit(1)


@click.group(
    cls=Forge,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100, "show_default": True},
    commands=[
        studio.studio,
        build.build,
        export.export,
        validate.validate,
        simulate.simulate,
        simulate.replay,
        compare.compare,
        mend.mend,
        tune.tune,
        build.scoresheet,
        results.results,
        design.new,
        design.suggest,
        design.import_,
        preview.preview,
        catalogue.list_,
        catalogue.schema,
        catalogue.template,
    ],
)
@click.version_option(package_name="tabletop-forge", prog_name="forge")
def main() -> None:
    """Validate, playtest and print race board games from one track file.

    A TRACK is a path, or the name of a bundled track (see 'forge list').

    \b
    Examples:
      forge build sahara
      forge new rally my-rally.yaml
      forge simulate my-rally.yaml --report
    """
