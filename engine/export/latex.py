"""Blocks as a LaTeX document that pdfLaTeX, XeLaTeX and LuaLaTeX all compile."""

import re
from collections.abc import Iterable

from engine.exact.maths import Step
from engine.export.plain_text import one_line
from engine.present.blocks import Block, Break, Gap, Heading, Paragraph, PictureFile, RuledTable, Table, Working

_PREAMBLE = r"""\documentclass[a4paper,11pt]{article}
\usepackage{iftex}
\ifPDFTeX
  \usepackage[T1]{fontenc}
  \usepackage{lmodern}
  % pdfLaTeX stops at a character that it does not know, so those print as their code.
  \newcommand{\unicode}[2]{[U+#2]}
\else
  \newcommand{\unicode}[2]{#1}
\fi
\usepackage{amsmath,booktabs,graphicx,longtable}
\usepackage[margin=2cm]{geometry}
\setlength{\parindent}{0pt}
\setlength{\parskip}{0.6em}
\setlength{\LTleft}{0pt}
\raggedright
\begin{document}
"""
_WIDEST_TABLE = 8
_SPECIAL = {character: f"\\{character}" for character in "&%$#_{}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\textquotedbl{}",
    "`": r"\textasciigrave{}",
    # After a row's end these would be read as its options; doubled, the last two form ligatures.
    "[": "{[}",
    "*": "{*}",
    "-": "-{}",
    ",": ",{}",
    "“": "``",
    "”": "''",
    "’": "'",
    "–": "--",
    "…": r"\ldots{}",
    "−": "$-$",
    "×": r"$\times$",
    "≈": r"$\approx$",
    "≥": r"$\geq$",
    "²": r"\textsuperscript{2}",
    "√": r"$\surd$",
    "β": r"$\beta$",
    "κ": r"$\kappa$",
    "χ": r"$\chi$",
    "✗": r"$\times$",
    "€": r"\texteuro{}",
}
_IN_T1 = re.compile("[ -~¡-ÿĀ-ĥĨ-ķĹ-ľŁ-ňŊ-ťŨ-ž]")


def escaped(text: str) -> str:
    return "".join(
        _SPECIAL.get(letter) or (letter if _IN_T1.match(letter) else rf"\unicode{{{letter}}}{{{ord(letter):04X}}}")
        for letter in one_line(text).replace("\u00a0", " ")
    )


def to_latex(blocks: Iterable[Block]) -> str:
    return f"{_PREAMBLE}\n{latex_body(blocks)}\n\\end{{document}}\n"


def latex_body(blocks: Iterable[Block]) -> str:
    return "\n\n".join(text for block in blocks if (text := _latex(block))) + "\n"


def _latex(block: Block) -> str:
    if isinstance(block, Heading):
        if block.level > 3:
            return rf"\textbf{{{escaped(block.text)}}}\nopagebreak"
        return rf"\{'sub' * (block.level - 1)}section*{{{escaped(block.text)}}}"
    if isinstance(block, Paragraph):
        lead = rf"\textbf{{{escaped(block.lead)}}} " if block.lead else ""
        return (
            lead + escaped(block.text) + (rf"\hspace*{{\fill}}\mbox{{{escaped(block.aside)}}}" if block.aside else "")
        )
    if isinstance(block, RuledTable):
        return _grid(block)
    if isinstance(block, Table):
        return _table(block)
    if isinstance(block, Working):
        # Inline mathematics breaks at an equals sign when the line is full.
        parts = [(escaped(step.words), _maths(step) if step.pieces else "") for step in block.steps]
        return "\n\n".join(text for part in parts for text in part if text)
    if isinstance(block, PictureFile):
        return rf"\begin{{center}}\includegraphics{{{block.name}}}\end{{center}}"
    if isinstance(block, Gap):
        blanks = r"\quad ".join(rf"{escaped(label)} \rule[-2pt]{{5cm}}{{0.4pt}}" for label in block.blanks)
        return rf"\vspace*{{{block.lines}\baselineskip}}" + (blanks and rf"\hspace*{{\fill}}{blanks}")
    if isinstance(block, Break):
        return r"\clearpage\setcounter{page}{1}" if block.new_sheet else r"\filbreak"
    return ""


def _maths(step: Step) -> str:
    # A name such as LR− has a minus sign that pdfLaTeX does not know.
    return rf"$\displaystyle {step.latex}$".replace("−", r"\ensuremath{-}")


def _grid(grid: RuledTable) -> str:
    header, *rows = (" & ".join(map(escaped, row)) + r" \\ \hline" for row in (grid.header, *grid.rows))
    columns = "|l|" + "p{3.4cm}|" * (len(grid.header) - 1)
    body = "\n".join([r"\hline", header, *(rf"\rule[-4mm]{{0pt}}{{10mm}}{row}" for row in rows)])
    return f"\\begin{{tabular}}{{{columns}}}\n{body}\n\\end{{tabular}}"


def _table(table: Table) -> str:
    header, *rows = (" & ".join(map(escaped, row)) + r" \\" for row in (table.header, *table.rows))
    columns = "l" + "r" * (len(table.header) - 1)
    body = "\n".join([r"\toprule", header, r"\midrule", *rows, r"\bottomrule"])
    longest = sum(max(map(len, column)) + 2 for column in zip(table.header, *table.rows, strict=True))
    if len(rows) > 12 and longest < 105 and len(table.header) <= _WIDEST_TABLE:
        body = body.replace("\n\\midrule\n", "\n\\midrule\\endhead\n", 1)
        return f"{{\\small\\begin{{longtable}}{{{columns}}}\n{body}\n\\end{{longtable}}}}"
    fitted = r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}"
    return f"{fitted}{{\\begin{{tabular}}{{{columns}}}\n{body}\n\\end{{tabular}}}}"
