"""Fourfold's command line: open the window, or print a report."""

import sys
from pathlib import Path


def main() -> int:
    arguments = sys.argv[1:]
    if (arguments and (arguments[0] in ("report", "worksheet") or arguments[0].startswith("-"))) or arguments[1:]:
        from engine.commands import run

        return run(arguments)
    from gui.application import launch

    return launch(Path(arguments[0]) if arguments else None)


if __name__ == "__main__":
    sys.exit(main())
