"""Splitting the text of a Nexis, Factiva or ProQuest download, whatever file it came in."""

import re
from collections.abc import Callable, Iterable
from functools import cache

from karma.analysis import Article
from karma.errors import KarmaError
from karma.ingest.dates import find_date, read_date
from karma.ingest.fields import names
from karma.ingest.layout import compose, squeeze

NEXIS_START = re.compile(r"^(?:\d+ of \d+ DOCUMENTS?|Do[ck]ument \d+ (?:of|von|de) \d+)$", re.M)
NEXIS_END = re.compile(r"^End of Document$", re.M)
NEXIS_BODY = re.compile(r"^Body$", re.M)
FACTIVA_END = re.compile(r"^(?:AN[ |]+)?Do[ck]ument ((?=[a-zA-Z]*\d)[a-zA-Z0-9]{25})[ |]*$", re.M)
FACTIVA_LENGTH = re.compile(r"^\d[\d,.]* (?:words|Wörter|mots|palabras)$", re.M)
PROQUEST_RULE = re.compile(r"^_{20,}$", re.M)
PROQUEST_MARK = re.compile(r"^(?:ProQuest document ?ID|Full text):", re.M | re.I)
COPYRIGHT = re.compile(r"copyright\b|\(c\)|©|.*all rights reserved", re.I)

Part = Article | KarmaError  # One unreadable article does not cost the others.


def split_export(text: str) -> list[Part] | None:
    """The articles of an export, or None for any other text."""
    text = "\n".join(map(squeeze, text.splitlines()))
    if NEXIS_END.search(text) and NEXIS_BODY.search(text):
        *whole, rest = NEXIS_END.split(text)
        return _each(_nexis_uni, whole + ([rest] if NEXIS_BODY.search(rest) else []))
    if FACTIVA_END.search(text):
        *pieces, rest = FACTIVA_END.split(text)
        return _each(_factiva, pieces[::2] + ([rest] if FACTIVA_LENGTH.search(rest) else []))
    if PROQUEST_RULE.search(text) and PROQUEST_MARK.search(text):
        return _each(_proquest, filter(PROQUEST_MARK.search, PROQUEST_RULE.split(text)))
    if NEXIS_START.search(text) and _label("nexis", upper=True).search(text):
        return _each(_nexis, NEXIS_START.split(text)[1:])
    return None


def _each(read: Callable[[str], Article], pieces: Iterable[str]) -> list[Part]:
    parts: list[Part] = []
    for piece in pieces:
        try:
            parts.append(read(piece))
        except KarmaError as error:
            parts.append(error)
    return parts


def _nexis(piece: str) -> Article:
    """Outlet, date and edition, headline, labelled fields, body, more fields, copyright."""
    label = _label("nexis", upper=True)
    blocks = _blocks(piece)
    dated = next((index for index, block in enumerate(blocks[:4]) if find_date(block)), 1)
    outlet, date, rest = " ".join(blocks[:dated]), " ".join(blocks[dated : dated + 1]), blocks[dated + 1 :]
    title = rest.pop(0) if rest and not label.match(rest[0]) else None
    if rest and COPYRIGHT.match(rest[-1]):
        rest.pop()
    fields = _fields("\n\n".join(block for block in rest if label.match(block)), label)
    body = "\n\n".join(block for block in rest if not label.match(block))
    return _nexis_article(title, body, date, outlet, fields)


def _nexis_uni(piece: str) -> Article:
    """Perhaps a cover page; headline, outlet, date, copyright, labelled fields, "Body", body, more fields."""
    label = _label("nexis")
    head, *bodies = NEXIS_BODY.split(piece, maxsplit=1)
    lines = [line for line in head.splitlines() if line]
    dated = [
        index
        for index, line in enumerate(lines)
        if index >= 2 and not label.match(line) and not COPYRIGHT.match(line) and len(line) < 80
        if re.match(r"(\w+,? )?(\d\d?\.? \w+|\w+\.? \d\d?,|\w+) \d{4}\b", line)
    ]
    if not bodies or not dated:
        raise KarmaError(
            "lacks the headline, outlet, date or body of a Nexis article; download its full text"
        )
    title, outlet, date = lines[dated[-1] - 2 : dated[-1] + 1]
    body, *tail = re.split(r"^(?:Classification|Graphic)$|^(?=Load-Date:)", bodies[0], flags=re.M)
    fields = _fields("\n".join(lines[dated[-1] :]), label) | _fields("\n".join(tail), label)
    return _nexis_article(title, re.sub(r"(?m)^(ABSTRACT|FULL TEXT)$", "", body), date, outlet, fields)


def _nexis_article(title: str | None, body: str, date: str, outlet: str, fields: dict[str, str]) -> Article:
    return compose(
        title,
        body,
        date=find_date(date) or read_date(date) or find_date(fields.get("load-date", "")),
        outlet=re.sub(r"(?<=\w)\(", " (", outlet),
        author=fields.get("byline"),
        section=fields.get("section"),
    )


def _factiva(piece: str) -> Article:
    """Section, headline, author, length, date, time, outlet, codes, copyright, body."""
    if re.search(r"(?m)^WC[ |\n]+\d", piece):
        return _factiva_coded(piece)
    if not (length := FACTIVA_LENGTH.search(piece)):
        raise KarmaError("lacks the length and date of a Factiva article; download it as a full article")
    top = piece[: length.start()]
    if piece.startswith("\n\n", length.end()):  # From DOCX, where every line is a paragraph.
        top = top.replace("\n\n", "\n")
    # A blank line follows the headline; an author stands right above the length.
    above, _, author = top.rpartition("\n\n")
    heading = above.strip().splitlines()[-1:] or author.strip().splitlines()
    lines = piece[length.end() :].splitlines()
    filled = [index for index, line in enumerate(lines) if line][:12]
    facts = [lines[index] for index in filled if not re.match(r"\d\d?:\d\d", lines[index])] + [""] * 2
    end = next((index + 1 for index in filled if COPYRIGHT.match(lines[index])), None)
    if end is None:  # With no copyright line, the heading ends at the first blank one.
        end = next((index for index in range(1, len(lines)) if not lines[index]), len(lines))
    body = re.sub(r"(?m)^Released: \d.*$", "", "\n".join(lines[end:]))
    title = max(heading, key=len, default=None)
    return compose(title, body, date=read_date(facts[0]), outlet=facts[1], author=above.strip() and author)


def _factiva_coded(piece: str) -> Article:
    """The "full article plus indexing" layout, in which a code heads each field."""
    code = re.compile(rf"^({'|'.join(names()['factiva'])})(?:[ |]+|$)", re.M)
    start, *rest = code.split(re.sub(r"(?m)\|$", "", piece))
    fields = {"": start}
    current = ""
    for name, value in zip(rest[::2], rest[1::2], strict=True):
        # A paragraph of the body may itself begin "IN" or "BY".
        if current in ("LP", "TD") and (name in fields or (name == "IN" and " : " not in value)):
            fields[current] += f"{name} {value}"
        else:
            fields[current := name] = value
    body = f"{fields.get('LP', '')}\n\n{fields.get('TD', '')}"
    date = read_date(fields.get("PD", ""))
    return compose(fields.get("HD"), body, date=date, outlet=fields.get("SN"), author=fields.get("BY"))


def _proquest(piece: str) -> Article:
    """Headline, then labelled fields, one of which is the full text."""
    label = _label("proquest", any_case=True)
    blocks = [block for block in _blocks(piece) if not re.fullmatch(r"Document \d+ of \d+", block)]
    fields = _fields("\n\n".join(block for block in blocks if label.match(block)), label)
    start = next(
        (index for index, block in enumerate(blocks) if block.lower().startswith("full text:")), None
    )
    if start is None:
        body = re.sub(r"^None available\.?$", "", fields.get("abstract", ""))
    else:
        end = next((index for index in range(start + 1, len(blocks)) if label.match(blocks[index])), None)
        body = "\n\n".join(blocks[start:end]).partition(":")[2]
    return compose(
        fields.get("title") or blocks[0],
        re.sub(r"(?im)^(?:caption|credit):.*\n?", "", body),
        date=read_date(fields.get("publication date", "")) or find_date(fields.get("publication info", "")),
        outlet=fields.get("publication title", "").partition(";")[0],
        author=fields.get("author") or fields.get("credit"),
        section=fields.get("section"),
    )


@cache
def _label(database: str, *, upper: bool = False, any_case: bool = False) -> re.Pattern[str]:
    labels = "|".join(re.escape(name.upper() if upper else name.title()) for name in names()[database])
    return re.compile(rf"^({labels}):", re.M | (re.I if any_case else 0))


def _fields(text: str, label: re.Pattern[str]) -> dict[str, str]:
    pieces = label.split(text)[1:]
    return {name.lower(): squeeze(value) for name, value in zip(pieces[::2], pieces[1::2], strict=True)}


def _blocks(text: str) -> list[str]:
    return re.split(r"\n{2,}", text.strip())
