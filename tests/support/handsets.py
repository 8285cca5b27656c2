"""Pages in a real browser: a phone, a tablet or the laptop's."""

import re

from playwright.sync_api import expect

from oya_host.formats.spelling import cards

expect.set_options(timeout=30_000)

# Chromium otherwise calls home while it runs.
QUIET_BROWSER = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
SMALLEST, SIDEWAYS, TABLET, LAPTOP = (320, 454), (568, 320), (768, 950), (1366, 650)
_WHEN_ENABLED = """async (button) => {
  for (let frame = 0; frame < 90 && button.disabled && button.isConnected; frame++) {
    await new Promise(requestAnimationFrame);
  }
}"""
_MISFITS = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)]
    .filter((part) => part.checkVisibility({ visibilityProperty: true }));
  const box = (part) => part.getBoundingClientRect();
  const isOutside = ({ left, top, right, bottom }) =>
    left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
  const overlap = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const isCut = (part) =>
    part.scrollHeight > part.clientHeight + 3 || part.scrollWidth > part.clientWidth + 1;
  const names = all(".who");
  return [
    ...all("#bar > *, .seat, #dock > *, .slot button, .fan .card").filter((p) => isOutside(box(p))),
    ...names.filter((a) => names.some((b) => a !== b && overlap(box(a), box(b)))),
    ...all("#way button, .slot button, #status").filter(isCut),
  ].map((part) => part.outerHTML.slice(0, 200));
}"""


def assert_fits(page):
    """No seat or button is off the screen, lies over another's name, or has its words cut."""
    for _ in range(3):  # The page refits in the frame after it has been resized.
        page.evaluate("new Promise(requestAnimationFrame)")
    misfits = page.evaluate(_MISFITS)
    assert not misfits, (page.viewport_size, misfits)


class Handset:
    def __init__(self, browser, url, language="en", size=SMALLEST, moves=False):
        """Unless it `moves`, it asks for no animation."""
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            locale=language,
            has_touch=True,
            is_mobile=size[0] < 1000,
            reduced_motion="no-preference" if moves else "reduce",
        )
        self.errors, self.url = [], url
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error))
        page.goto(self.url)
        return page

    def button(self, label, within=":is(#dock, #joining, #requests)"):
        if isinstance(label, str):  # Plain text would match in either case.
            label = re.compile(re.escape(label).replace(r"\ ", r"\s+"))
        return self.page.locator(f"{within} button:visible", has_text=label).first

    def tap(self, label, within=":is(#dock, #joining, #requests)"):
        """The button with those words, once it is there and may be tapped."""
        button = self.button(label, within)
        button.evaluate(_WHEN_ENABLED)  # Playwright's own wait looks only twice a second.
        with self.page.expect_response(re.compile("/(act|form)$")) as sent:
            button.tap()
        assert sent.value.ok, sent.value.text()
        assert_fits(self.page)

    def enter(self, label, amount):
        expect(self.page.locator(".slot button", has_text=label)).to_be_visible()
        self.page.locator("#tray [type=number]").fill(str(amount))
        self.tap(label, ".slot")

    def stake(self, label, **chips):
        """Each spot's chips are tapped one by one."""
        for spot, values in chips.items():
            self.page.locator(".spots label", has_text=spot.replace("_", " ")).tap()
            for value in values:
                self.page.locator(f'[data-chips="{value}"]').tap()
        self.tap(label, ".slot")

    def look(self):
        expect(self.page.locator("#hand .card").first).to_be_attached()
        if self.page.locator("#cover").is_visible():
            self.page.locator("#cover").tap()
            expect(self.page.locator("#cover")).to_be_hidden()
            self.page.wait_for_timeout(450)  # A tap any sooner is the second half of a double tap.

    def mark(self, text):
        expect(self.page.locator(".stand-in, [data-takes=marked]")).to_be_attached()
        self.look()
        for card in cards(text):
            self.page.locator(f'[data-card="{card}"]').tap(position={"x": 6, "y": 20})

    def tab(self, name):
        if self.page.locator("#open-panel").is_visible() and not self.page.is_visible("#panel"):
            self.page.locator("#open-panel").tap()
        self.page.locator(f"[data-tab={name}]").tap()

    def open_form(self, label):
        """One of the host's, from the panel."""
        self.tab("hosting")
        self.page.wait_for_timeout(450)
        self.tap(re.compile(f"^{label}$"), "#hosting")

    def fill(self, label, value):
        """A field of the open form. It waits for the form to follow."""
        field = self.page.locator("#questions fieldset:visible").locator("label")
        field = field.filter(has=self.page.get_by_text(label, exact=True)).locator("input, select")
        with self.page.expect_response("**/form"):
            if value is True:
                field.check(force=True)
            elif field.evaluate("field => field.tagName") == "SELECT":
                field.select_option(label=value)
            else:
                field.fill(str(value))

    def agree(self, closes=True):
        expect(self.page.locator("#asking")).to_be_visible()
        self.page.wait_for_timeout(450)
        with self.page.expect_response("**/form"):
            self.page.locator("#agree").tap()
        if closes:
            expect(self.page.locator("#asking")).to_be_hidden()

    def shows(self, text, where="#app"):
        expect(self.page.locator(where)).to_contain_text(text)
