"""`turnkeeper backup` and `turnkeeper restore`."""

from pathlib import Path
from typing import Annotated

import typer


def register(app: typer.Typer) -> None:
    app.command()(backup)
    app.command()(restore)


def backup(
    file: Path,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
) -> None:
    """Copy the database to FILE, as it is at one instant. The bot can keep running."""
    from bot.terminal import copying

    copying.run(copying.back_up, file.expanduser(), force)


def restore(
    file: Path,
    force: Annotated[
        bool, typer.Option("--force", help="Replace the games that the database holds.")
    ] = False,
    accept_damage: Annotated[
        bool, typer.Option("--accept-damage", help="Go on although some of FILE's tables cannot be read.")
    ] = False,
) -> None:
    """Check FILE, then fill the database from it. Stop the bot first."""
    from bot.terminal import copying

    copying.run(copying.restore, file.expanduser(), force, accept_damage)
