"""`--phones` on the two commands, as people start them."""

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from oya_host.cli import app
from oya_host.formats.spelling import cards
from oya_table.roles import PUBLIC
from support.cable import Cable
from support.docking import Computer, on_the_flash
from support.handsets import Handset
from support.pages import started, started_with_phones
from support.table import seated


def test_the_simulator_seats_phones_and_a_restart_brings_them_back(browser, page, tmp_path):
    with started_with_phones(tmp_path, "sim") as (address, joining):
        page.goto(address)
        page.click('[data-key="#"]')
        expect(page.locator("#invitation svg")).to_be_visible()
        phones = [Handset(browser, joining), Handset(browser, joining)]
        for phone, name in zip(phones, ("Ann", "ゆう"), strict=True):
            phone.page.get_by_label("Your name").fill(name)
            phone.tap("Take a free seat")
            expect(page.locator("#text")).to_contain_text(f"{name}\nas a new player\n[*]No")
            page.click('[data-key="#"]')
            phone.shows(name, ".me")
        phones[1].tap("Deal")
        expect(phones[0].page.locator("#hand .card")).to_have_count(3)
        docks = [phone.page.locator("#hand").text_content() for phone in phones]
    phones[0].shows("cannot reach the table", "#trouble")
    with started_with_phones(tmp_path, "sim") as (_, again):
        assert again == joining
        for phone, dock in zip(phones, docks, strict=True):
            expect(phone.page.locator("#trouble")).to_be_empty()
            assert phone.page.locator("#hand").text_content() == dock
        first = next(phone for phone in phones if phone.page.locator("body.turn").count())
        first.tap("Bring in")
        first.shows("brings in", "#middle")
    for phone in phones:
        phone.context.close()


def heads_up():
    device = seated("holdem", 2)
    device.deal(cards("As Ks"), cards("2c 7d"), board=cards("Ah 9c 4d 3s Jc"))
    return device


def picture_of_the_question():
    """From a twin of the device, on virtual time."""
    computer = Computer(heads_up())
    computer.dock.room.knock("ben", "", 1)
    computer.wait(4000)
    return computer.pico.picture


def test_watch_docks_a_device_again_after_a_pulled_cable(browser, tmp_path):
    cable, question = Cable(heads_up()), picture_of_the_question()
    with cable.listener, started_with_phones(tmp_path, "watch", "--port", cable.url) as (_, url):
        ben = Handset(browser, url)
        ben.tap("Ben")
        ben.shows("Waiting for the host")
        cable.wait_for(question)
        cable.keys("#")
        ben.shows("Your turn")
        cable.plugged = False
        ben.shows("not connected", "#trouble")
        cable.keys("{wait 5000}BBB")  # Ben calls and Ann checks, and she checks on the flop.
        cable.plugged = True
        expect(ben.page.locator("#trouble")).to_be_empty()
        ben.shows("Your turn")
        ben.tap("Check")
        expect(ben.page.locator(".board .card")).to_have_count(4)
        ben.context.close()
    view = on_the_flash(cable.device).view(PUBLIC)
    assert (view["totals"], len(view["board"])) == ([990, 990], 4)


def test_the_simulator_takes_a_name_from_the_keyboard(page, tmp_path):
    with started("sim", "--flash", tmp_path) as address:
        page.goto(address)
        expect(page.locator("#text")).to_contain_text("English")
        page.keyboard.type("####1")
        expect(page.locator("#naming input")).to_be_focused()
        page.keyboard.type("Ada 2\n")
        expect(page.locator("#text")).to_contain_text("[1]Ada 2")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("sim --listen 127.0.0.1", "add --phones"),
        ("sim --phones --keys #", "drop one"),
        ("watch --phones --flash .", "oya sim --phones"),
    ],
)
def test_options_that_do_not_go_together_are_refused(home, arguments, words):
    assert words in str(CliRunner().invoke(app, arguments.split()).exception)
