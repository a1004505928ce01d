"""Fourfold's command line: open the window, or write a report or a worksheet."""

from __future__ import annotations

import atexit
import gc
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from engine.present.blocks import Block, Picture

# Loading makes many objects and no garbage. At its usual pace the collector would take 3% of the launch.
COLLECT_AFTER = 50_000


def _load_qt() -> None:
    from gui.shell.qt_loading import load_qt

    load_qt()


def _to_pdf(blocks: Sequence[Block]) -> bytes:
    _load_qt()
    from gui.views.printing.pdf import to_pdf

    return to_pdf(blocks)


def _draw(picture: Picture, suffix: str) -> bytes:
    _load_qt()
    from gui.views.pictures.printing import picture_file
    from gui.views.printing.headless import start_qt

    start_qt()
    return picture_file(picture, suffix)


def _run_command(arguments: list[str]) -> int:
    # NumPy's idle threads would spin on the cores that read the file, and nothing here multiplies large matrices.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # What is still alive at the end is left to the system, which is quicker than a last search for garbage.
    atexit.register(gc.freeze)
    from engine.cli.commands import run

    if sys.platform == "win32" and sys.stderr is None:
        from gui.shell.no_console import run_without_console

        return run_without_console(lambda: run(arguments, _to_pdf, _draw))
    return run(arguments, _to_pdf, _draw)


def _open_window(file: Path | None) -> int:
    _load_qt()
    from gui.shell.application import launch

    return launch(file)


def main() -> int:
    gc.set_threshold(COLLECT_AFTER)
    arguments = sys.argv[1:]
    try:
        if len(arguments) > 1 or any(word in ("report", "worksheet") or word.startswith("-") for word in arguments):
            return _run_command(arguments)
        return _open_window(Path(arguments[0]) if arguments else None)
    except ImportError as error:
        if not (error.path and "PySide6" in error.path):
            raise
        from gui.shell.system_libraries import why_qt_failed

        print(f"fourfold: {why_qt_failed(str(error))}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
