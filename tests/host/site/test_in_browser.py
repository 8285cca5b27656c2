"""The built site in Chromium, on a plain web server."""

import json
import re
import shutil
from urllib.parse import urljoin, urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

from oya_host.device.backup import read_backup, zipped
from oya_host.sim.files import FolderFiles, MemoryFiles
from oya_host.sim.page import Simulator
from oya_host.sim.simulated import Simulated
from oya_host.web.hub import Hub
from support.handsets import LAPTOP, SMALLEST
from support.saved_nights import oya
from support.static_site import Tab, WebServer, with_profile
from support.table import Table, seated


@pytest.fixture
def server(built):
    with WebServer(built) as server:
        yield server


@pytest.fixture
def visitor(browser):
    """Gives a new browser profile. It may raise no error in a script, and call no other host."""
    contexts, errors, urls = [], [], []

    def visitor(size=LAPTOP, **options):
        viewport = {"width": size[0], "height": size[1]}
        context = browser.new_context(viewport=viewport, reduced_motion="reduce", **options)
        context.on("weberror", lambda failure: errors.append(failure.error))
        context.on("request", lambda request: urls.append(request.url))
        contexts.append(context)
        return context

    yield visitor
    for context in contexts:
        context.close()
    assert not errors
    assert {urlsplit(url).hostname for url in urls if url.startswith("http")} == {"127.0.0.1"}


@pytest.fixture
def heads_up(tmp_path):
    """A backup in which Ann and Ben are about to play hold'em with 1,000 each."""
    path = tmp_path / "heads-up.zip"
    path.write_bytes(zipped(seated("holdem", 2).board.files.contents))
    return path


def devtools(tab, command, **details):
    return tab.page.context.new_cdp_session(tab.page).send(command, details)


def leave_room(tab, size):
    origin = tab.page.evaluate("location.origin")
    session = tab.page.context.new_cdp_session(tab.page)
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": size})


def in_the_simulator(backup, folder):
    oya("restore", backup, "--flash", folder)
    return Table(FolderFiles(folder))


def test_a_hand_is_played_offline_and_through_a_reload_and_moves_to_the_simulator(
    visitor, server, home
):
    context = visitor()
    tab = Tab(context, server.url)
    expect(tab.page.get_by_role("progressbar")).to_be_visible()
    tab.wait_for_table().wait_until_offline_works()
    assert devtools(tab, "Page.getAppManifest")["errors"] == []
    server.stop()
    context.set_offline(True)
    devtools(tab, "Network.clearBrowserCache")

    tab.button("New night").click()
    tab.table.get_by_label("Which game?").select_option(label="Texas hold'em")
    expect(tab.table.locator("#questions")).to_contain_text(re.compile("big blind", re.I))
    tab.agree()
    tab.tap("Deal")
    tab.tap("Call")  # P3 calls the big blind of 10, and P4 is to act.
    cards = tab.look()
    tab.reload()
    expect(tab.table.locator("#middle")).to_contain_text("25")
    assert tab.look() == cards
    for _ in ("P4", "P1"):
        tab.tap("Fold")
    tab.tap("Check")  # P2, the big blind
    tab.table.locator("#tray [type=number]").fill("20")
    tab.tap("Bet", ".slot")
    tab.tap("Fold")
    expect(tab.table.locator("#middle")).to_contain_text("P2 won 25")

    tab.show_tab("standings")
    tab.table.get_by_role("link", name="Report").click()
    expect(tab.over.get_by_role("row", name="P3 pays P2 10")).to_be_visible()
    tab.press("Back to the table")
    tab.table.get_by_role("link", name="As a picture").click()
    expect(tab.over.locator("img")).to_be_visible()
    assert Image.open(tab.download("Save as a file").path()).width == 1080
    tab.press("Back to the table")

    expect(tab.page.locator("#offer")).to_be_hidden()
    tab.show_tab("hosting")
    tab.button("End and settle up", "#hosting").click()
    tab.agree()
    backup = tab.download("Save a backup")
    expect(tab.page.locator("#offer")).to_be_hidden()
    assert re.fullmatch(r"oya-\d{4}-\d\d-\d\d-\d{6}\.zip", backup.suggested_filename)
    night = in_the_simulator(backup.path(), home / "flash").app.table.view("public")
    assert night["totals"] == [995, 1015, 990, 1000] and night["ended"]


def test_only_one_tab_writes_and_what_cannot_be_stored_is_never_shown(
    visitor, server, heads_up, home
):
    context = visitor(service_workers="block")
    first = Tab(context, server.url).wait_for_table()
    first.restore(heads_up)
    second = Tab(context, server.url)
    second.says("open in another tab")
    first.tap("Deal")

    # A tab that was asleep has not heard that another has taken over.
    second.page.evaluate("() => { BroadcastChannel.prototype.postMessage = () => {}; }")
    second.press("Play here")
    second.wait_for_table().tap("Call")
    first.button("Fold").click()
    first.says("open in another tab")
    first.press("Play here")
    second.says("open in another tab")
    expect(first.wait_for_table().table.locator("#middle")).to_contain_text("Ben calls")

    first.page.evaluate("""() => {
        const { body } = frames[0].document;
        window.shown = [];
        const note = () => shown.push(body.dataset.version);
        new MutationObserver(note).observe(body, { attributeFilter: ["data-version"] });
    }""")
    version = first.table.locator("body").get_attribute("data-version")
    origin = first.page.evaluate("location.origin")
    devtools(first, "Storage.clearDataForOrigin", origin=origin, storageTypes="indexeddb")
    first.button("Check").click()
    first.says("could not save the last action")
    assert set(first.page.evaluate("shown")) <= {version}
    rescued = in_the_simulator(first.download("Save a backup").path(), home / "flash")
    assert rescued.app.table.view("public")["pot"] == 20


def test_a_full_browser_says_so_before_play(visitor, server):
    context = visitor(SMALLEST, locale="ja-JP")
    tab = Tab(context, urljoin(server.url, "manifest.json"))
    leave_room(tab, 100_000)
    tab.page.goto(server.url)
    tab.says("空き容量がない")
    tab.press("保存せずに遊ぶ")
    expect(tab.wait_for_table().table.locator("#dock")).to_be_visible()
    expect(tab.page.get_by_text("このゲームは保存されていません")).to_be_visible()


@pytest.mark.long
def test_a_browser_that_blocks_site_data_says_so_before_play(browser, server, tmp_path):
    (tmp_path / "Default").mkdir()
    blocking = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default/Preferences").write_text(json.dumps(blocking))
    with with_profile(browser.browser_type, tmp_path) as context:
        tab = Tab(context, server.url)
        tab.says("does not let Oya save")
        tab.press("Play without saving")
        tab.wait_for_table().button("Play the computer").click()
        tab.agree()
        expect(tab.table.locator("#hand .card").first).to_be_visible()


@pytest.mark.long
def test_a_new_version_takes_over_after_a_closed_browser_and_loses_nothing(
    browser, built, heads_up, tmp_path
):
    folder = shutil.copytree(built, tmp_path / "hosted/oya")
    with WebServer(folder) as server:
        with with_profile(browser.browser_type, tmp_path / "profile") as context:
            tab = Tab(context, server.url).wait_for_table()
            tab.wait_until_offline_works()
            assert devtools(tab, "Page.getInstallabilityErrors")["installabilityErrors"] == []
            tab.restore(heads_up)
            tab.tap("Deal")
            cards = tab.look()

        (own,) = folder.glob("oya-*")
        own.rename(folder / "oya-new")
        for path in (folder / "index.html", folder / "offline.js"):
            text = path.read_text("utf-8").replace(own.name, "oya-new")
            path.write_text(text.replace("`;", " new`;"), "utf-8")

        with with_profile(browser.browser_type, tmp_path / "profile") as context:
            tab = Tab(context, server.url).wait_for_table()
            tab.page.evaluate("""async () => {
                const site = await navigator.serviceWorker.ready;
                await site.update();
                while (site.installing || site.waiting) await new Promise(requestAnimationFrame);
            }""")
            server.stop()
            tab.show_tab("standings")  # The old version still has all of its files.
            tab.table.get_by_role("link", name="As text").click()
            expect(tab.over.locator("pre")).to_contain_text("Ann")
            tab.reload()
            assert "/oya-new/" in tab.page.frames[1].evaluate("document.baseURI")
            assert tab.look() == cards


@pytest.mark.long
def test_a_download_that_fails_is_told(visitor, built, tmp_path):
    without_python = shutil.ignore_patterns("*.wasm")
    with WebServer(shutil.copytree(built, tmp_path / "oya", ignore=without_python)) as server:
        Tab(visitor(), server.url).says("could not be loaded")


@pytest.mark.long
def test_the_device_the_tv_and_every_page_work_and_a_restore_keeps_what_it_replaces(
    visitor, server, heads_up
):
    context = visitor()
    tab = Tab(context, server.url).wait_for_table()
    tab.open_backups()
    tab.choose_backup(__file__)
    expect(tab.page.locator("#verdict")).to_contain_text("cannot be restored")
    tab.press("Close")
    tab.restore(heads_up)
    with context.expect_page() as opened:
        tab.table.get_by_role("link", name="Open for a TV").click()
    tab.page.bring_to_front()
    tab.table.locator("#oled").click()
    tab.page.keyboard.press("Enter")
    expect(tab.table.locator("#text")).to_contain_text("Fold")
    tab.page.wait_for_timeout(600)
    tab.page.keyboard.press("a")
    expect(opened.value.locator("#middle")).to_contain_text("Ann won")

    rules = Simulator(Simulated(), Hub(), "").site.url_map.iter_rules()
    paths = [rule.rule[1:] for rule in rules if "GET" in rule.methods and not rule.arguments]
    status = "async (path) => (await frames[0].fetch(path)).status"
    assert "season" in paths
    assert [path for path in paths if tab.page.evaluate(status, path) >= 500] == []

    tab.open_backups()
    tab.choose_backup(heads_up)
    expect(tab.page.locator("#verdict")).to_contain_text("play that the backup lacks, in night 1")
    kept = tab.download("Replace them")
    assert kept.suggested_filename.startswith("before-restore-")
    assert Table(MemoryFiles(read_backup(kept.path()))).night.totals() == [1005, 995]
    expect(tab.table.locator("#dock")).to_contain_text("Deal")
    expect(tab.table.locator("#seat0")).to_contain_text("1,000")


@pytest.mark.long
def test_a_pages_plain_links_forms_and_reloads_need_no_server(visitor, server):
    tab = Tab(visitor(locale="ja"), server.url).wait_for_table()
    tab.table.locator("[data-key='3']").click()  # Easy Japanese makes the page reload itself.
    expect(tab.table.locator("body")).to_have_attribute("data-language", "kana")
    expect(tab.page.locator("#save")).to_have_text("バックアップを ほぞん")

    def click_new(html):
        add = "(bar, html) => bar.insertAdjacentHTML('beforeend', html)"
        tab.table.locator("#bar").evaluate(add, html)
        tab.table.locator("#new").click()

    click_new('<a id="new" href="watch">x</a>')
    expect(tab.table.locator("body.spectator")).to_be_visible()
    click_new('<form action="network" method="post"><button id="new">x</button></form>')
    expect(tab.table.locator("body.host")).to_be_visible()
    click_new('<form action="watch"><button id="new" name="seat" value="2">x</button></form>')
    expect(tab.table.locator("base")).to_have_attribute("href", re.compile(r"/watch\?seat=2$"))
    with tab.page.expect_download() as saved:
        click_new('<a id="new" href="table" download>x</a>')
    assert json.loads(saved.value.path().read_bytes())["view"]["waiting"]["why"] == "no-night"


def test_a_drill_needs_no_server(visitor, server):
    tab = Tab(visitor(), server.url).wait_for_table()
    tab.table.locator("#open-learn").click()
    learn = tab.table.locator("#learn")
    for label in ("Seven-card stud", "Drill: who acts first?", "Ann"):
        learn.get_by_role("button", name=label).click()
    expect(learn.locator(".verdict")).to_contain_text("start")


def test_the_tools_need_no_night_and_a_setting_outlasts_a_reload(visitor, server):
    tab = Tab(visitor(), server.url).wait_for_table()
    tab.show_tab("hosting")
    tab.button("Draw for seats", "#hosting").click()
    tab.button("Draw a card each", "#tool").click()
    expect(tab.table.locator("#tool .card")).to_have_count(4)
    tab.table.locator("#toolbox [data-close]").click()
    tab.button("The device's settings", "#hosting").click()
    tab.table.get_by_label("Brightness").select_option("1")
    expect(tab.table.locator("[name=brightness] [selected]")).to_have_text("1")
    tab.reload().show_tab("hosting")
    tab.button("The device's settings", "#hosting").click()
    expect(tab.table.get_by_label("Brightness")).to_have_value("1")
