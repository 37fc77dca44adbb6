"""`turnkeeper doctor`."""

from typing import Annotated

import typer


def register(app: typer.Typer) -> None:
    app.command()(doctor)


def doctor(as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False) -> None:
    """Check the settings and the games' data, and load every table. Changes nothing, and needs no Discord."""
    import asyncio
    import json

    from bot.terminal.diagnosis import diagnose

    found = asyncio.run(diagnose())
    print(json.dumps(found.as_json()) if as_json else found.as_text())
    for problem in found.problems():
        typer.echo(problem, err=True)
    raise typer.Exit(2 if found.faults else 0 if found.ok else 1)
