"""The simulator's page, in a real browser."""

import re

import psutil
import pytest
from playwright.sync_api import expect

from oya_device.presses import HOLD_MS
from oya_host.folders import write_tree
from oya_host.sim.files import FolderFiles
from support.pages import picture_on, started, wait_for_picture
from support.table import Table, seated

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    """Hold'em, with Cho to act. The tests that share it leave it so."""
    flash, table = tmp_path_factory.mktemp("flash"), seated("holdem", 3)
    table.tap("#")
    write_tree(flash, table.board.files.contents)
    with started("sim", "--flash", flash) as address:
        yield address


@pytest.fixture
def screen(page, address):
    page.goto(address)
    expect(page.locator("#text")).to_contain_text("[A]Fold")
    return page.locator("#text")


def test_a_hand_is_clicked_through_from_first_power_on_and_kept(page, tmp_path):
    twin = Table()  # says which key is next: checking a hand down takes the same on any deal
    with started("sim", "--flash", tmp_path) as address:
        page.goto(address)
        while not (twin.app.table.sitting.live and twin.night.paid):
            key = "B" if twin.app.table.sitting.live and twin.night.in_round else "#"
            twin.tap(key)
            page.click(f'[data-key="{key}"]')
            page.wait_for_timeout(300)  # or the same key again would be a doubled press
        expect(page.locator("#text")).to_contain_text(re.compile(r"wins \d+"))
        shown, text = picture_on(page), page.text_content("#text")
        won = "{} won {}".format(*re.search(r"(.*) wins (\d+)", text).groups())
        expect(page.locator(".result").first).to_contain_text(won)

        page.uncheck("#power")
        wait_for_picture(page, bytes(1024))
        expect(page.locator("#trouble")).to_have_text("Oya is switched off")
        page.check("#power")
        wait_for_picture(page, shown)
    expect(page.locator("#trouble")).to_contain_text("has stopped")
    assert picture_on(page) == bytes(1024)
    again = Table(FolderFiles(tmp_path))
    assert (again.text, again.picture) == (text, shown)


def test_the_display_keeps_an_all_ins_result_until_the_board_has_been_turned_over(page, tmp_path):
    table = seated("holdem", 2)
    table.tap("#")
    table.play(1, "bet", 1000)
    write_tree(tmp_path, table.board.files.contents)
    veil = "getComputedStyle(document.querySelector('.glass'), '::after').display"
    with started("sim", "--flash", tmp_path) as address:
        page.goto(address)
        page.click("#cover")
        page.click("#centre button")
        page.click("#sure [value=yes]")
        expect(page.locator("html")).to_have_class(re.compile("revealing"))
        expect(page.locator("#desk")).to_have_class("has-result")
        assert page.evaluate(veil) == "grid"
        expect(page.locator("#middle .winners").first).to_be_visible()
        assert page.evaluate(veil) == "none"


def test_a_held_key_shows_the_cards_until_it_comes_up_or_the_page_loses_focus(page, screen):
    for let_go in (lambda: page.keyboard.up("Enter"), lambda: page.dispatch_event("body", "blur")):
        page.keyboard.down("Enter")
        expect(screen).to_contain_text("Hand of Cho")
        expect(page.locator("#app .card:not(.back):visible")).to_have_count(0)
        let_go()
        expect(screen).to_contain_text("[A]Fold")


def test_a_tap_stays_a_tap_however_late_its_messages_arrive(page, tmp_path):
    seated("holdem", 3, files=FolderFiles(tmp_path))

    def late(route):
        page.wait_for_timeout(2 * HOLD_MS)
        route.continue_()

    with started("sim", "--flash", tmp_path) as address:
        page.goto(address)
        expect(page.locator("#text")).to_contain_text("Deal")
        page.route("**/do", late)
        page.locator('[data-key="#"]').evaluate("button => button.click()")
        expect(page.locator("#text")).to_contain_text("[A]Fold")  # a hold would not have dealt
        page.unroute_all(behavior="wait")


@pytest.mark.parametrize(("down_ms", "moves"), [(80, ["tap", "up"]), (400, ["hold", "up"])])
def test_a_page_that_was_kept_busy_goes_by_when_the_finger_moved(page, screen, down_ms, moves):
    sent = []
    page.route("**/do", lambda route: route.fulfill(status=204))
    page.on("request", lambda request: sent.append(request.post_data_json or {}))
    with page.expect_request(lambda request: '"up"' in (request.post_data or "")):
        page.evaluate(
            """(downMs) => {
                const start = performance.now() - 1000;
                for (const [type, after] of [["keydown", 0], ["keyup", downMs]]) {
                    const event = new KeyboardEvent(type, { key: "Enter", code: "Enter" });
                    Object.defineProperty(event, "timeStamp", { value: start + after });
                    dispatchEvent(event);
                }
            }""",
            down_ms,
        )
    assert [message["move"] for message in sent if "move" in message] == moves


@pytest.mark.parametrize(
    "use",
    [
        lambda link: link.click(),
        lambda link: link.click(button="middle"),
        lambda link: link.press("Enter"),
    ],
    ids=["click", "middle click", "keyboard"],
)
def test_enter_is_the_key_again_once_the_tv_tab_is_open(page, screen, use):
    with page.context.expect_page():
        use(page.get_by_role("link", name="Open for a TV"))
    page.bring_to_front()
    page.keyboard.down("Enter")
    expect(screen).to_contain_text("Hand of Cho")
    page.keyboard.up("Enter")
    expect(screen).to_contain_text("[A]Fold")
    assert len(page.context.pages) == 2


def test_the_tv_tab_is_sent_the_same_whether_or_not_a_hand_is_held(page, screen):
    with page.context.expect_page() as opening:
        page.get_by_role("link", name="Open for a TV").click()
    tv = opening.value
    expect(tv.locator(".seat.turn .name")).to_have_text("Cho")

    def sent():
        return tv.request.get(tv.url.replace("watch", "public")).json()

    covered = sent()
    page.keyboard.down("Enter")
    expect(screen).to_contain_text("Hand of Cho")
    assert sent() == covered and "picture" not in covered
    page.keyboard.up("Enter")
    expect(screen).to_contain_text("[A]Fold")


def test_a_held_hand_goes_dark_while_the_command_does_not_answer(page, screen):
    (command,) = (child for child in psutil.Process().children() if "sim" in child.cmdline())
    page.keyboard.down("Enter")
    expect(screen).to_contain_text("Hand of Cho")
    command.suspend()
    try:
        expect(page.locator("#trouble")).to_contain_text("has stopped")
        expect(screen).to_be_empty()
        assert picture_on(page) == bytes(1024)
        page.keyboard.up("Enter")
    finally:
        command.resume()
    expect(screen).to_contain_text("[A]Fold")
    expect(page.locator("#trouble")).to_be_empty()


def test_a_mouse_that_slides_off_a_key_still_lets_go(page, screen):
    page.hover('[data-key="#"]')
    page.mouse.down()
    page.mouse.move(900, 10)
    expect(screen).to_contain_text("Hand of Cho")
    page.mouse.up()
    expect(screen).to_contain_text("[A]Fold")


def test_typing_folds_and_undoes_and_the_table_follows(page, screen):
    page.keyboard.press("a")
    expect(page.locator(".seat.folded .name")).to_have_text("Cho")
    expect(page.locator(".seat.turn .name")).to_have_text("Ann")
    page.keyboard.press("Backspace")
    page.locator('[data-key="#"]').press("Space")
    expect(page.locator(".seat.turn .name")).to_have_text("Cho")


def test_a_screen_readers_click_is_one_tap(page, screen):
    page.locator('[data-key="0"]').evaluate("button => button.click()")
    expect(screen).to_contain_text("Stack")
    page.locator('[data-key="*"]').press("Space")
    expect(screen).to_contain_text("[A]Fold")


def test_a_phone_fits_the_page_and_works_it_by_touch(browser, address):
    size = {"width": 360, "height": 740}
    with browser.new_context(viewport=size, has_touch=True, device_scale_factor=3) as phone:
        page = phone.new_page()
        page.goto(address)
        page.tap('[data-key="0"]')
        expect(page.locator("#text")).to_contain_text("Stack")
        page.tap('[data-key="*"]')
        expect(page.locator("#text")).to_contain_text("[A]Fold")
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        pixels = page.locator("#oled").bounding_box()["width"] * 3 / 128
        assert pixels == pytest.approx(round(pixels), abs=0.01)


def test_either_the_device_or_the_table_can_be_hidden(page, screen):
    page.get_by_role("button", name="Hide the table").click()
    expect(page.locator("#felt")).to_be_hidden()
    page.get_by_role("button", name="Hide the device").click()
    page.reload()
    expect(page.locator("#felt")).to_be_visible()
    expect(page.locator("#oled")).to_be_hidden()
    page.keyboard.press("a")  # A device that is out of sight takes no keys.
    page.get_by_role("button", name="Device", exact=True).click()
    expect(page.locator("#oled")).to_be_visible()
    expect(page.locator(".seat.turn .name")).to_have_text("Cho")


def test_the_keys_for_a_first_game_are_given_only_until_there_is_a_night(page, tmp_path):
    with started("sim", "--flash", tmp_path) as address:
        page.goto(address)
        page.click("#dock [data-form=play-alone]")
        expect(page.locator(".guide h2")).to_be_visible()
        page.wait_for_timeout(600)  # Any sooner, it would be the second half of a double click.
        page.click("#agree")
        expect(page.locator(".guide h2")).to_be_hidden()
