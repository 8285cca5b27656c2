"""The host's forms, filled in by reading their HTML as a browser would."""

import random
from html.parser import HTMLParser
from typing import get_args

import pytest

from oya_engine.games.every import NAMES
from oya_host.formats.spelling import cards
from oya_host.web.pages.menus import GROUPS
from oya_table.data import HostVerb
from oya_table.roles import HOST
from support.party import Browser
from support.table import Table, modes, seated

ODD_TEXTS = [
    "",
    "-1",
    "0",
    "７",
    "1.5",
    "1e3",
    "9" * 30,
    "<b>",
    "\0",
    "level 99",
    "remove 0",
    "own 0",
]


class Section(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.fields, self.unticked, self._select = {}, [], None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        if tag == "select":
            self._select = found["name"]
            self.fields.setdefault(self._select, []).append(None)
        elif tag == "option" and ("selected" in found or self.fields[self._select][-1] is None):
            self.fields[self._select][-1] = found["value"]
        elif tag == "input":
            texts = self.fields.setdefault(found["name"], [])
            if found.get("type") not in ("radio", "checkbox"):
                texts.append(found.get("value") or "")
            elif "checked" in found:
                texts.append(found.get("value", "on"))
            elif found["name"] in ("value", "high"):
                self.unticked.append((found["name"], found["value"], found["type"]))
            if "required" in found and texts == [""]:
                texts[0] = found["min"]


class Form:
    def __init__(self, browser, *start):
        self._browser, self.sections, self.reply = browser, {}, {"start": start}
        self.reply |= {"version": browser.state["version"], "ticket": None}
        self.send()

    def send(self, submits=True):
        request = {name: self.reply[name] for name in ("start", "version", "ticket")}
        answer = self._browser.send(
            "form", request | {"sections": self.sections, "submits": submits}
        )
        assert answer.status_code == 200
        self.reply = answer.json
        for section in self.reply.get("sections", []):
            if section["html"]:
                read = Section(section["html"])
                # Any list that has no answer gets its last, since the first may only count again.
                for name, value, kind in reversed(read.unticked):
                    if len(read.fields[name]) < (1 if kind == "radio" or name == "high" else 10):
                        read.fields[name].append(value)
                marks = {"topic": section["topic"], "stamp": section["stamp"]}
                self.sections[section["key"]] = marks | {"fields": read.fields}

    @property
    def is_done(self):
        return "start" not in self.reply

    def finish(self):
        for _ in range(12):
            if self.is_done or self.reply["problem"]:
                return
            self.send()
        raise AssertionError(f"{self.reply} never ends")


def test_every_choice_of_the_hosts_has_a_button():
    listed = {verb for verbs in GROUPS.values() for verb in verbs}
    # The dock deals, and a night is gathered by the first phone that is let in.
    # An earlier night is resumed or deleted from the list of them.
    assert set(get_args(HostVerb)) - listed == {"round", "gather", "resume", "delete-night"}


@pytest.mark.parametrize("game", [*NAMES, "any-poker", "Ours: down 5, bet"])
def test_any_form_can_be_drawn_and_carried_out_or_says_why_not(party_at, game):
    for number, settings in enumerate(modes(game)):
        party, chance = party_at(seated(game, 3, **settings)), random.Random(game + str(number))
        browser, done = Browser(party.laptop_site, "/", chance.choice(["en", "ja"])), 0
        for _ in range(25):
            verbs = [verb for verb in party.table.app.table.menu() if verb != "gather"]
            form = Form(browser, chance.choice([*verbs, *["round", "tournament", "clock"] * 3]))
            form.finish()
            done += form.is_done
            assert "{" not in "".join(browser.part("hosting", "way", "status"))
        assert done > 8


@pytest.mark.parametrize(
    "verb", ["new-night", "tournament", "money", "mix", "join", "correct", "write-game"]
)
def test_odd_text_in_any_field_is_taken_or_refused_in_words(party_at, verb):
    table = seated("holdem", 3)
    table.run("#AA")
    party, chance = party_at(table), random.Random(verb)
    version = table.app.table.version
    for _ in range(60):
        form = Form(party.laptop, verb)
        form.send(submits=False)
        fields = chance.choice(list(form.sections.values()))["fields"]
        fields[chance.choice([*fields, "act"])] = [chance.choice(ODD_TEXTS)]
        form.send(submits=False)
        assert not form.is_done and "{" not in form.reply["problem"]
    assert table.app.table.version == version


def test_nothing_is_agreed_to_that_the_host_has_not_been_shown(party_at):
    party = party_at(seated("holdem", 2, [10, 1000]))
    party.table.deal(cards("2c 7d"), cards("As Ah"), board=cards("Ad 9c 4d Ks Jc"))
    party.table.play(1, "call")
    party.send()
    form = Form(party.laptop, "correct")
    form.sections["results0"]["fields"] = {"player0": ["10"], "player1": ["-10"]}
    form.send()
    assert "would be back in" in form.reply["sections"][-1]["html"]
    assert party.night.totals() == [0, 1010]
    form.send()
    assert form.is_done and party.night.totals() == [20, 990]


def test_an_undo_is_of_the_step_that_was_shown_and_phones_wait_for_it(party_at):
    party = party_at(seated("holdem", 3))
    ann = party.phone(0)
    party.keys("{wait 700}#B")
    form = Form(party.laptop, "undo")
    ann.play("call")
    assert party.night.round.turn == 0 and "host is changing" in ann.part("status")
    party.wait(16_000)
    assert party.night.round.turn == 1
    form.send()
    assert "moved on" in form.reply["problem"] and "Ann calls" in form.reply["sections"][0]["html"]
    form.send()
    assert form.is_done and party.night.round.turn == 0


def test_a_form_whose_reply_was_lost_is_not_carried_out_again(party_at):
    party = party_at(seated("holdem", 3))
    form = Form(party.laptop, "rebuy", 1)
    shown = form.reply
    form.send()
    form.reply = shown
    form.send()
    assert "done already" in form.reply["problem"] and party.night.ledger.bought[1] == 2000


def test_the_last_player_can_leave_a_ledger(party_at):
    party = party_at(seated("ledger", 2))
    for player in range(2):
        Form(party.laptop, "leave", player).finish()
    assert party.hub.news.view["status"] == ["gone"] * 2 and not party.table.board.errors


def test_play_goes_on_while_the_host_fills_in_a_rebuy(party_at):
    party = party_at(seated("holdem", 3))
    cho = party.phone(2)
    party.keys("{wait 700}#")
    form = Form(party.laptop, "rebuy", 1)
    cho.play("fold")
    form.send()
    assert "next round" in form.reply["notice"] and party.night.ledger.bought[1] == 2000
    assert party.night.round.turn == 0


def test_real_stacks_are_all_asked_for_at_once_and_a_miscount_is_put_to_the_host(party_at):
    party = party_at(seated("ledger", 3))
    form = Form(party.laptop, "end")
    counts = [key for key in form.sections if key.startswith("number")]
    for key, chips in zip(counts, (1500, 1000, 400), strict=True):
        form.sections[key]["fields"]["value"] = [str(chips)]
    form.send()
    assert "100 chips short" in "".join(section["html"] for section in form.reply["sections"])
    assert not party.night.ended


def test_a_clocks_levels_are_edited_around_the_one_being_played(party_at):
    party = party_at(seated("holdem", 2))
    party.table.play(HOST, "timer", {"levels": [[5, 5, 10, 0], [5, 10, 20, 0], [5, 20, 40, 0]]})
    party.table.play(HOST, "clock-skip", True)
    party.send()
    form = Form(party.laptop, "clock-levels")
    for act in ("break 0", "remove 0", "level 2"):
        form.sections["levels0"]["fields"]["act"] = [act]
        form.send(submits=False)
    form.finish()
    clock = party.table.app.table.clock
    assert [level.big for level in clock.levels] == [0, 20, 40, 40] and clock.at == 1


def test_a_new_device_takes_the_hosts_language_and_keeps_house_rules(party_at):
    party = party_at(Table(seed=1))
    form = Form(Browser(party.laptop_site, "/", "ja"), "new-night")
    form.sections["settings0"]["fields"] |= {"ante": ["2"], "house_rules": ["Friday"]}
    form.finish()
    assert party.table.app.prefs["language"] == "ja"
    assert "★Friday" in Form(party.laptop, "game").reply["sections"][0]["html"]


def opened(party, verb):
    """The HTML of a form's first section."""
    request = {"start": [verb], "sections": {}, "submits": True, "version": 0, "ticket": None}
    return party.laptop.send("form", request).json["sections"][0]["html"]


@pytest.mark.parametrize(
    ("chips", "chosen"), [([50, 0, 50], ["1"]), ([0, 50, 0], ["2"]), ([50, 50, 50], [])]
)
def test_a_rebuy_is_for_the_person_who_has_no_chips(party_at, chips, chosen):
    party = party_at(seated("holdem", 3, chips=chips, computers=[2, 0, 0]))
    assert Section(opened(party, "rebuy")).fields["value"] == chosen


def test_the_only_player_on_offer_is_chosen_already(party_at):
    table = seated("holdem", 3)
    table.play(HOST, "sit-out", 2)
    assert Section(opened(party_at(table), "back")).fields["value"] == ["2"]


@pytest.mark.parametrize(
    ("game", "explained"),
    [("stud", "A pair showing on the fourth card"), ("rummy", "both ends of a run in one turn")],
)
def test_a_setting_with_an_obscure_name_is_explained(party_at, game, explained):
    assert explained in opened(party_at(seated(game, 3)), "stakes")


@pytest.mark.parametrize(
    ("keys", "way"),
    [
        ("#", "To play it after this hand, open Host and choose “Change game”."),
        ("", "To play it, open Host and choose “Change game”."),
        ("D4#", "To play it, open Host and choose “New night”."),
    ],
)
def test_a_game_that_is_only_saved_says_how_to_play_it(party_at, keys, way):
    table = seated("holdem", 3)
    table.run(keys)
    form = Form(party_at(table).laptop, "write-game")
    if "option0" in form.sections:
        form.sections["option0"]["fields"]["value"] = ["save"]
    form.finish()
    assert form.reply["notice"].endswith(way)


def test_a_clocks_levels_can_be_saved_under_a_name(party_at):
    party = party_at(seated("holdem", 2))
    form = Form(party.laptop, "clock")
    form.sections["levels0"]["fields"]["levels_name"] = ["Fridays"]
    form.finish()
    table = party.table.app.table
    levels = [list(level) for level in table.clock.levels]
    assert table.documents.load("clocks", []) == [{"name": "Fridays", "levels": levels}]


def tournament_after_a_cash_hand(party):
    """Its form, once OK has been pressed with a buy-in of 20."""
    party.table.play(HOST, "round")
    party.table.play(party.night.round.turn, "fold")
    party.send()
    form = Form(party.laptop, "tournament")
    assert not form.reply["further"]
    form.sections["terms0"]["fields"]["buy_in"] = ["20"]
    form.send()
    return form


def keys_of(form):
    return [section["key"] for section in form.reply["sections"]]


def test_a_buy_in_after_cash_hands_asks_nothing_twice_and_says_why_it_stops(party_at):
    party = party_at(seated("holdem", 2))
    form = tournament_after_a_cash_hand(party)
    assert keys_of(form) == ["terms0", "money0", "levels0"]
    assert "settled together with the prizes" in form.reply["sections"][1]["html"]
    assert form.sections["money0"]["fields"] == {} and "“OK” again" in form.reply["further"]
    form.send()
    assert form.is_done and party.night.tournament.terms.buy_in == 20
    assert party.night.money.sign == ""


def test_a_tournaments_currency_is_the_one_in_its_only_list(party_at):
    party = party_at(seated("holdem", 2))
    form = tournament_after_a_cash_hand(party)
    form.sections["terms0"]["fields"] |= {"sign": ["$"], "act": ["redraw"]}
    form.send(submits=False)
    assert keys_of(form) == ["terms0", "levels0"]
    form.send()
    assert form.is_done and party.night.tournament.terms.buy_in == 20
    assert party.night.money[:3] == ("$", 1000, 20)


def test_each_answer_to_whose_cards_is_explained(party_at):
    form = Form(party_at(Table(seed=1)).laptop, "new-night")
    told = "".join(section["html"] for section in form.reply["sections"])
    assert "Oya deals the cards and keeps" in told and "you bet with your own chips" in told
