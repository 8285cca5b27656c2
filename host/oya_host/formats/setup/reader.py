"""From a file to the device's documents. Every value is checked here."""

import re
import tomllib
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from oya_engine.games import HOUSE, MOST_CHIPS, check_stakes, plain_name
from oya_engine.games.recipes.game import as_recipe
from oya_engine.games.recipes.reading import SETTINGS
from oya_engine.games.recipes.recipe import check_playable
from oya_engine.night import Night
from oya_engine.refusal import Refused
from oya_engine.schedule import MOST_LEVELS, MOST_MINUTES, MOST_STAKE
from oya_host.errors import OyaError
from oya_host.formats import spelling
from oya_host.formats.record import read_record
from oya_host.formats.record.fields import EVERY_GAME, quoted
from oya_host.formats.refusals import explain
from oya_host.formats.setup import LEVEL, PARTS, Setup
from oya_host.formats.setup.decoding import decoded
from oya_host.formats.setup.lettering import Names, whole_name
from oya_host.formats.setup.roster import MOST_NAMES, checked_roster, read_roster
from oya_host.formats.setup.table import Table, word_of
from oya_host.formats.textfile import LineError, open_bytes
from oya_table.levels import MOST_CLOCKS
from oya_table.plans import MOST_RULES

MOST_MEGABYTES = 1
_TOML = re.compile(r"^[ \t]*(\[+\w+\]+\s*$|roster\s*=)", re.MULTILINE | re.IGNORECASE)
_FENCE = re.compile(r"^```.*", re.MULTILINE)  # It comes along when a file is copied from a chat.


def read_setup(path: Path, notices: list[str]) -> Setup:
    """The parts of a setup that the file has. The others are left out."""
    try:
        if path.suffix.lower() in (".xlsx", ".xls", ".ods", ".numbers"):
            raise LineError("this is a workbook; save its sheet as CSV UTF-8")
        with open_bytes(path, MOST_MEGABYTES) as file:
            text = decoded(file.read(), notices)
        plain = unicodedata.normalize("NFKC", text)
        if path.suffix.lower() == ".toml" or _TOML.search(plain):  # Notepad may have added .txt.
            return _from_toml(_FENCE.sub("", plain), notices)
        return {"roster": read_roster(text, notices)}
    except LineError as error:
        raise OyaError(f"{path}: {error}") from error


def _from_toml(text: str, notices: list[str]) -> Setup:
    try:
        file = Table(tomllib.loads(text), text.split("\n"), None)
    except (ValueError, RecursionError) as error:
        line = re.search(r"at line (\d+)", str(error))
        reason = f'this is not valid TOML: {error}; words go in straight quotes, as in "Ann"'
        raise LineError(reason, int(line[1]) if line else None) from error
    file.allow(PARTS, "a part of this file")
    if not file.values:
        raise LineError(f"the file has no {spelling.listed(PARTS)}, so there is nothing to send")
    setup: Setup = {}
    if "roster" in file.values:
        setup["roster"] = _roster(file, notices)
    for part, most, read in (("rules", MOST_RULES, _rules), ("clocks", MOST_CLOCKS, _clock)):
        names = Names(notices)
        if part in file.values:
            found = file.items(part, most, rf"^\s*\[+\s*{part}\s*\]")
            setup[part] = [read(Table(item, file.lines, line), names) for line, item in found]
    return setup


def _roster(file: Table, notices: list[str]) -> list[str]:
    file.start = file.line_of("roster")
    typed = list(file.items("roster", MOST_NAMES, r"""(?:"(?:[^"\\]|\\.)*"|'[^']*')(?!\s*=)"""))
    file.start = None
    for line, name in typed:
        if not isinstance(name, str):
            raise LineError('write the roster as names in quotes: roster = ["Ann", "Ben"]', line)
    return checked_roster(typed, notices)


def _named(table: Table, names: Names) -> str:
    with table.blaming("name"):
        name = names.add_short(table.word("name"))
    table.title = spelling.cited(table.word("name"))
    return name


def _rules(table: Table, names: Names) -> dict[str, Any]:
    own = ("name", "game", "chips")
    table.allow(own, "", strictly=False)
    name, night = _named(table, names), Night()
    with table.blaming("game"):
        night.apply(("game", spelling.choice(table.word("game"), EVERY_GAME, "a game")))
    recipe = [setting.name for setting in SETTINGS] if night.game == HOUSE else []
    if recipe:  # It comes first, because it decides which stakes there are.
        _read_recipe(table, recipe, night)
    table.allow([*own, *recipe, *night.settings], f"a setting of {_described(night)}")
    if not night.spec.chips and "chips" in table.values:
        with table.blaming("chips"):
            raise OyaError(f"{night.game} is played for points; take out its chips")
    chips = table.number("chips", min(1, night.spec.chips), MOST_CHIPS, night.spec.chips)
    for key in table.values:
        if key in night.settings:
            _set(table, key, night)
    with table.blaming():
        try:
            check_stakes(night.settings)
        except Refused as refused:
            raise OyaError(explain(refused, night, ())) from refused
        if night.settings.get("cards") == "real" and not night.settings.get("bets", True):
            raise OyaError("with real cards and no bets Oya has nothing to do; change one")
    usual = night.spec.defaults()
    settings = {key: value for key, value in night.settings.items() if value != usual[key]}
    return {"name": name, "game": night.game, "chips": chips, "settings": settings}


def _read_recipe(table: Table, keys: Sequence[str], night: Night) -> None:
    night.apply(("set", "name", whole_name(table.word("name"))))
    table.allow(keys, "", strictly=False)
    for key in table.values:
        _set(table, key, night)
    with table.blaming("play"):
        try:
            check_playable(as_recipe(night.spec).parsed)
        except Refused as refused:
            raise OyaError(explain(refused, night, ())) from refused


def _described(night: Night) -> str:
    if plain_name(night.game) != HOUSE:
        return night.game
    return f"this recipe, which has {'blinds' if night.spec.has_blinds else 'antes'}"


def _set(table: Table, key: str, night: Night) -> None:
    with table.blaming(key):
        value = table.values[key]
        is_steps = key == "play" and isinstance(value, list)
        word = ", ".join(map(word_of, value)) if is_steps else table.word(key)
        list(read_record([f"set {key} {quoted(' '.join(word.split()))}"], night))


def _clock(table: Table, names: Names) -> dict[str, Any]:
    table.allow(("name", "levels"), "a part of a clock")
    name = _named(table, names)
    found = table.items("levels", MOST_LEVELS, r"\{|^\s*\[\[clocks\.levels")
    levels = [
        _level(Table(item, table.lines, line, f"{table.title}, item {at} of levels"))
        for at, (line, item) in enumerate(found, 1)
    ]
    with table.blaming():
        if not any(big for _, _, big, _ in levels):
            raise OyaError("give it a level, as in levels = [{minutes = 15, small = 5, big = 10}]")
    return {"name": name, "levels": levels}


def _level(table: Table) -> list[int]:
    table.allow([*LEVEL, "break"], "a part of a level")
    if "break" in table.values:
        with table.blaming():
            if len(table.values) > 1:
                raise OyaError("a break has only its minutes, as in {break = 10}")
        return [table.number("break", 1, MOST_MINUTES), 0, 0, 0]
    minutes, big = table.number("minutes", 1, MOST_MINUTES), table.number("big", 1, MOST_STAKE)
    return [minutes, table.number("small", 0, big), big, table.number("ante", 0, MOST_STAKE, 0)]
