"""From entries to a record's lines."""

from collections.abc import Iterable, Iterator

from oya_engine.data import Entry
from oya_engine.games import HOUSE, plain_name
from oya_engine.night import Night
from oya_host.formats.record.fields import house_settings, name_text
from oya_host.formats.record.grammar import has_line, line_of
from oya_host.formats.record.heading import heading_lines
from oya_host.formats.record.public import public


def write_record(entries: Iterable[Entry], secrets: bool = False) -> Iterator[str]:
    """Lines with their ends. Seeds and cards that the table never saw need `secrets`."""
    return (line + "\n" for line in _lines(entries if secrets else public(entries)))


def _lines(entries: Iterable[Entry]) -> Iterator[str]:
    night, revision, game_named = Night(), None, False
    seated: list[str] = []  # the first to join, while one `players` line can say it all
    for entry in _with_recipes_spelt_out(entries):
        verb = entry[0]
        usual = verb == "join" and game_named and entry[2:] == (0, night.spec.chips)
        if usual and len(seated) == len(night.names):
            seated.append(name_text(entry[1]))
        else:
            yield from _players_line(seated)
            seated = []
            if verb == "round":
                _, its_revision, source = entry
                if its_revision != revision:
                    revision = its_revision
                    yield f"rules {revision}"
                yield ""
                yield from heading_lines(source, night)
            elif (
                has_line(verb) or not night.other_revision
            ):  # Other rules may have had other verbs.
                yield line_of(entry, night)
        if verb == "game":
            game_named = True
        night.apply(entry)
    yield from _players_line(seated)


def _with_recipes_spelt_out(entries: Iterable[Entry]) -> Iterator[Entry]:
    """The table changes to a house game in one entry. A record has a line for each setting."""
    for entry in entries:
        if entry[0] == "game" and plain_name(entry[1]) == HOUSE:
            _, name, *in_mix = entry
            yield ("game", HOUSE, *in_mix)
            yield from (("set", *setting) for setting in house_settings(name).items())
        else:
            yield entry


def _players_line(names: list[str]) -> list[str]:
    return ["players " + " ".join(names)] if names else []
