"""Reads the manual's tables and sentences, which are where each meaning is written."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

CODE = re.compile(r"`([^`]+)`")
LINK = re.compile(r"\[([^\[\]]+)\]\(([^()]+)\)")
UNSAID_HEADS = ("Default", "Keys", "Seconds")
LIST_HEADS = ("Arguments", "Sends", "Other options", "Also takes", "Fields", "More fields")


class Drift(Exception):
    """The manual and the program disagree."""


def plain(markdown: str) -> str:
    """With no links, which would lead nowhere in an editor, and with a full stop."""
    text = LINK.sub(r"\1", markdown).strip()
    return text + "." if text and not text.endswith(".") else text


def names_in(text: str) -> list[str]:
    """The names that its code starts with: `a.b = 1` and `a.b(x)` give a and b."""
    starts = (re.match(r"[\w.*]*", code) for code in CODE.findall(text))
    return [name for start in starts if start for name in start[0].split(".")]


@dataclass(frozen=True)
class Row:
    page: str
    heads: tuple[str, ...]
    cells: tuple[str, ...]

    def cell(self, head: str) -> str:
        return self.cells[self.heads.index(head)] if head in self.heads else ""

    def meaning(self) -> str:
        """What it says, in the columns of words."""
        said = [(head, cell) for head, cell in zip(self.heads[1:], self.cells[1:]) if cell and head not in UNSAID_HEADS]
        lists = [f"{head}: {cell}" for head, cell in said if head in LIST_HEADS and cell.startswith("`")]
        words = [cell for head, cell in said if f"{head}: {cell}" not in lists]
        if words and words[0].startswith("Or `") and (usual := CODE.search(self.cell("Default"))):
            words[0] = f"{usual[0]}, or{words[0][2:]}"
        return " ".join(map(plain, words + lists))

    def passage(self) -> str:
        """Its meaning, after all that it is about."""
        return f"{plain(self.cells[0])[:-1]}: {self.meaning()}" if self.meaning() else ""

    def meaning_of(self, name: str) -> str:
        """A row that is about several things may have a clause for each, with semicolons between."""
        subjects = [names_in(f"`{code}`")[-1] for code in CODE.findall(self.cells[0])]
        clauses = self.meaning().split("; ")
        if len(subjects) == 1:
            return self.meaning()
        if len(clauses) == len(subjects) and name in subjects and ". " not in self.meaning():
            clause = clauses[subjects.index(name)]
            return plain(clause[0].upper() + clause[1:])
        return self.passage()


@dataclass
class Section:
    """From one heading to the next."""

    address: str
    tables: list[list[Row]] = field(default_factory=list)
    sentences: list[str] = field(default_factory=list)

    def rows(self) -> Iterator[Row]:
        return (row for table in self.tables for row in table)


def cells_of(line: str) -> tuple[str, ...]:
    return tuple(cell.strip() for cell in re.split(r"\|(?=(?:[^`]*`[^`]*`)*[^`]*$)", line)[1:-1])


def sentences_of(paragraph: str) -> list[str]:
    items = re.split(r"(?:^|\n)(?:-|\d\.) ", paragraph)
    return [each for item in items for each in re.split(r"(?<=[.?]) (?=[A-Z`\[*])", " ".join(item.split())) if each]


def read_page(path: Path) -> Iterator[Section]:
    text = re.sub(r"^```.*?^```$", "", path.read_text(encoding="utf-8"), flags=re.M | re.S)
    parts = re.split(r"^#+ (.*)$", text, flags=re.M)
    for heading, body in zip(parts[1::2], parts[2::2]):
        section = Section(path.name + "#" + re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-"))
        for block in filter(None, map(str.strip, body.split("\n\n"))):
            if block.startswith("|"):
                heads, _, *rows = (cells_of(line) for line in block.splitlines())
                section.tables.append([Row(path.name, heads, cells) for cells in rows])
            elif not block.startswith("!["):
                section.sentences += sentences_of(block)
        yield section


class Manual:
    def __init__(self, pages: Iterable[Path]) -> None:
        self.sections = {section.address: section for page in sorted(pages) for section in read_page(page)}

    def section(self, address: str) -> Section:
        """"page.md#heading", with "/2" for only its second table, or "/0" for only its prose."""
        whole, _, table = address.partition("/")
        if whole not in self.sections or int(table or 0) > len(self.sections[whole].tables):
            raise Drift(f"docs/{address} has gone; correct its link in the docs, or tools/reference/sources.toml")
        section = self.sections[whole]
        if table == "0":
            return Section(whole, sentences=section.sentences)
        return Section(whole, [section.tables[int(table) - 1]]) if table else section

    def rows(self, *first_heads: str) -> Iterator[tuple[Section, Row]]:
        return ((each, row) for each in self.sections.values() for row in each.rows() if row.heads[0] in first_heads)

    def sentences(self) -> Iterator[tuple[Section, str]]:
        return ((section, sentence) for section in self.sections.values() for sentence in section.sentences)
