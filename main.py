"""Fourfold's command line: open the window, or print a report."""

import gc
import sys
from pathlib import Path


def main() -> int:
    # Starting up makes many objects and no garbage, so collections now would only cost time.
    gc.disable()
    arguments = sys.argv[1:]
    if (arguments and (arguments[0] in ("report", "worksheet") or arguments[0].startswith("-"))) or arguments[1:]:
        from engine.commands import run

        return run(arguments)
    from gui.application import launch

    return launch(Path(arguments[0]) if arguments else None)


if __name__ == "__main__":
    sys.exit(main())
