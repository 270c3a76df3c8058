"""A Horizon's page, read into Powers and families of Agents. The notebook gets the whole page besides."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from atstake.games.beyond.files.horizons.copied import as_markdown
from atstake.games.beyond.files.horizons.headings import DASH, FAMILIES, POWERS
from atstake.games.beyond.files.sheets import Campaign, FamilySheet, FamilyTraitSheet, PowerSheet
from atstake.kit import Line, Malformed, Setting, SettingReader, Text, Words, _, listed, series
from atstake.kit.fields import LINE_LIMIT

MOST_OF_A_KIND = 200

_HEADING = re.compile(r" {0,3}(#{1,6})\s+(.*)")
_ITEM = re.compile(r"\s*(?:[-*+•]|\d+[.)])\s+(.*)")
_EMPHASIS = re.compile(r"(\*{1,3}|(?<!\w)_{1,3})([^*_]+)\1")
_LINK = re.compile(r"\[([^\[\]]*)\]\([^()]*\)")
_OWN_LINK = re.compile(r"\[([^\[\]]*)\]\((?!https?:)[^()]*\)")
_SEPARATOR = re.compile(r"[·•|]")
_WRAPPED = re.compile(r"·\n(?!\n)|(?<!\n)\n·")
_LABEL = re.compile(
    r"^[*_]*(?:attribute?s|(?:bond )?traits|(?:bond )?keywords|mots-clés)[*_\s]*:[*_]*\s", re.IGNORECASE
)
_ADMONITION = re.compile(r"^:::+\w+(?:\[(.*)\]| +(.*))?\n((?:(?!:::).*\n)*):::+ *$", re.MULTILINE)
_BOND = re.compile(r"\b(?:The Bond is|Le Lien est) ([^.]+)\.?")
_ARTICLE = re.compile(r"^(the |les |le |la |l')")
_ANY_POWER = re.compile(r"(any|every|toute|n'importe) ")
_AFTERTHOUGHT = re.compile(r", (which|qui) .*")
_ADDRESS = "github.com/aleascript/between-and-beyond"


@dataclass
class _Section:
    level: int
    title: str
    lines: list[str] = field(default_factory=list)


def read(text: str, title: str, hidden: bool) -> Setting | None:
    copied = not any(_under(_sections(text), POWERS))
    markdown = as_markdown(text) if copied else _tidied(text)
    if markdown is None:
        return None
    sections = _sections(markdown)
    name = next((each.title for each in sections if each.level == 1), title)[:LINE_LIMIT]
    read_powers = [_power(section, name, hidden) for section in _under(sections, POWERS)]
    powers = tuple(power for power in read_powers if power.attributes)
    if not powers:
        return None
    # There, only a sentence after it tells a Power's name from the Attribute before it.
    if copied and len({len(power.attributes) for power in powers}) > 1:
        raise Malformed(_("In this copy, the Powers cannot be told from their Attributes. Use the page’s Markdown."))
    read_families = [(section, _family(section, powers)) for section in _under(sections, FAMILIES)]
    understood = (family for _section, family in read_families if family.traits or family.bond)
    # A family can be hidden only with its Power.
    families = tuple(family for family in understood if family.power or not hidden)
    if max(len(powers), len(families), *(len(each.attributes) for each in powers)) > MOST_OF_A_KIND:
        raise Malformed(_("A Horizon takes at most {most} Powers, Attributes or families.", most=MOST_OF_A_KIND))
    unread = [power.name for power in read_powers if not power.attributes and not copied]
    unread += [section.title for section, family in read_families if family not in families]
    notices = [_("The page says that it is secret, so its Powers are hidden until you reveal them.")] if hidden else []
    notices += [_("Kept only in the notebook: {titles}", titles=listed(unread))] if unread else []
    notices += [
        _("No Power of this page is named in “{title}”, so that family may serve any.", title=section.title)
        for section, family in read_families
        if family in families and not family.power and not _ANY_POWER.match(_key(_served(section)))
    ]
    credit = _("The published Horizons are by AleaScript, under CC BY 4.0: {address}", address=_ADDRESS)
    campaign = Campaign(powers=powers, families=families)
    name = name or powers[0].name
    return Setting(name, campaign, markdown.strip(), credit, _preview(campaign), _data(campaign), tuple(notices))


def _tidied(text: str) -> str:
    """The site's boxes become quotations, and its links to other pages plain words."""

    def quoted(box: re.Match[str]) -> str:
        lines = [f"**{title}**", ""] if (title := box[1] or box[2]) else []
        return "\n".join(f"> {line}".rstrip() for line in (*lines, *box[3].strip().split("\n")))

    lines = (line.rstrip() for line in text.split("\n"))
    return _OWN_LINK.sub(r"\1", _ADMONITION.sub(quoted, "\n".join(lines)))


def _sections(markdown: str) -> list[_Section]:
    sections = [_Section(0, "")]
    for line in markdown.split("\n"):
        if heading := _HEADING.match(line):
            sections.append(_Section(len(heading[1]), _plain(heading[2].partition("{#")[0].rstrip("# \t"))))
        else:
            sections[-1].lines.append(line)
    return sections


def _under(sections: Sequence[_Section], heading: re.Pattern[str]) -> Iterator[_Section]:
    """The sections within those that have this heading."""
    level = None
    for section in sections:
        if heading.fullmatch(section.title):
            level = section.level
        elif level is not None and section.level > level:
            yield section
        else:
            level = None


def _parts(section: _Section) -> tuple[list[str], str]:
    """The things that it lists, as a list or on a line between separators; and the prose before them."""
    items: list[str] = []
    prose: list[str] = []
    for block in re.split(r"\n\s*\n", _WRAPPED.sub("·", "\n".join(section.lines).strip())):
        within_item = False
        for line in (line.strip() for line in block.split("\n") if not line.lstrip().startswith(">")):
            if item := _ITEM.match(line):
                items.append(item[1])
                within_item = True
            elif within_item:
                items[-1] += f" {line}"
            elif on_the_line := _between_separators(_LABEL.sub("", line)):
                items += on_the_line
            elif items and line:
                return items, _plain(" ".join(prose))
            elif not _LABEL.match(f"{line} "):
                prose.append(line)
    return items, _plain(" ".join(prose))


def _between_separators(line: str) -> list[str]:
    emphasised = [found[0] for found in _EMPHASIS.finditer(line)]
    if len(emphasised) > 1 and not _EMPHASIS.sub("", line).strip(" ,;/—–-.\xa0"):
        return emphasised
    line = _plain(line) if emphasised == [line] else line
    parts = [part.strip() for part in _SEPARATOR.split(line) if part.strip()]
    return [*parts[:-1], _AFTERTHOUGHT.sub("", parts[-1])] if len(parts) > 1 else []


def _power(section: _Section, horizon: str, hidden: bool) -> PowerSheet:
    items, prose = _parts(section)
    attributes = dict.fromkeys(_line(_split(item)[0], _("Attribute")) for item in items)
    notes = Text("notes", _("Notes"), long=True).read(prose)
    name = _line(section.title, _("Power"))
    return PowerSheet(name, horizon, attributes=tuple(filter(None, attributes)), hidden=hidden, public_notes=notes)


def _served(section: _Section) -> str:
    return DASH.split(section.title)[-1]


def _family(section: _Section, powers: Sequence[PowerSheet]) -> FamilySheet:
    items, prose = _parts(section)
    served = next((power for power in powers if _key(power.name) == _key(_served(section))), PowerSheet(""))

    def trait(item: str) -> FamilyTraitSheet | str:
        text, source = _split(item)
        attributes = (each for each in served.attributes if _key(source).endswith(_key(each)) and each[0] in source)
        attribute = max(attributes, key=len, default="")
        return FamilyTraitSheet(_line(text, _("Trait")), attribute) if attribute else _line(text, _("Trait"))

    bond = found[1][:1].upper() + found[1][1:] if (found := _BOND.search(prose)) else ""
    name, about = _line(DASH.split(section.title)[0], _("Name")), _BOND.sub("", prose).strip()
    traits = tuple(filter(None, map(trait, items[:MOST_OF_A_KIND])))
    return FamilySheet(
        name, served.name, Text("about", _("About"), long=True).read(about), _line(bond, _("Bond")), traits
    )


def _split(item: str) -> tuple[str, str]:
    """An item's own words, and what is said of them, such as the Attribute that a trait comes from."""
    emphasised = _EMPHASIS.match(item)
    if emphasised and not item[emphasised.end() :].lstrip()[:1].isalnum():
        return _plain(emphasised[2]), _plain(item[emphasised.end() :]).rstrip(" ;.")
    return _plain(item).rstrip(" ;,."), ""


def _plain(markdown: str) -> str:
    return " ".join(_EMPHASIS.sub(r"\2", _LINK.sub(r"\1", markdown)).split())


def _line(text: str, label: Words) -> str:
    return Text("", label).read(text)


def _key(name: str) -> str:
    return _ARTICLE.sub("", name.casefold().replace("’", "'").strip())


def _texts(family: FamilySheet) -> list[str]:
    return [trait if isinstance(trait, str) else trait.text for trait in family.traits]


def _preview(campaign: Campaign) -> tuple[tuple[Words, tuple[Line, ...]], ...]:
    powers = tuple(Line(power.name, power.attributes) for power in campaign.powers)
    families = tuple(
        Line(series([family.name, family.power or _("any Power")], " — "), tuple(_texts(family)))
        for family in campaign.families
    )
    return (_("Powers"), powers), (_("Families of Agents"), families)


def _data(campaign: Campaign) -> dict[str, object]:
    return {
        "powers": [{"name": power.name, "attributes": power.attributes} for power in campaign.powers],
        "families": [
            {"name": family.name, "power": family.power, "bond": family.bond, "traits": _texts(family)}
            for family in campaign.families
        ],
    }


HORIZONS = SettingReader(
    _("Bring in a Horizon"),
    _(
        "The game’s author publishes ten ready settings, under “docs” at {address}. Bring one in, and everyone gets "
        "its Powers, and its families of Agents to start characters from.",
        address=_ADDRESS,
    ),
    read,
    _data(Campaign()),
)
