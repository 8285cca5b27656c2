"""The emulated Pico on a test bench: fingers for its keys, a supply, and a switch to cut that."""

from oya_device.hal.keypad import DOUBLE_MS
from oya_host import chip
from oya_host.device.tracebacks import last_fault
from support.supply import Supply


def torn(before, after, chance):
    """A write stopped at a random byte of those it changes, or with random bits of it done."""
    changes = [at for at, byte in enumerate(before) if byte != after[at]]
    result = bytearray(before)
    if chance.random() < 0.5:
        for at in changes:
            result[at] ^= (before[at] ^ after[at]) & chance.getrandbits(8)
    else:
        for at in changes[: chance.randrange(len(changes) or 1)]:
            result[at] = after[at]
    return bytes(result)


class Pico(chip.Pico):
    # When set, it is given the image that a cut would leave in, then just after, each write.
    on_cut = None
    _last_pressed = ""

    def __init__(self, *parts, volts=4.8, sensing="divided", **named):
        self._volts, self._sensing = volts, sensing
        super().__init__(*parts, **named)

    def cut_power(self) -> None:
        """Off with no warning, and on again. For cuts inside a write, see `on_cut`."""
        self.oled.cut_power()
        self.reset()

    def fault(self) -> str:
        """The traceback that Oya has kept on the flash, if any."""
        return last_fault(self.files().get)

    def stop_reading(self):
        """Leave the chip's packets unanswered, as a pulled cable does. Returns the way back."""
        usb = self.core.mcu.usb_ctrl
        finish, unanswered = usb._indicate_buffer_ready, []

        def refuse(endpoint, out):
            if endpoint and not out:
                unanswered.append(endpoint)
            else:
                finish(endpoint, out)

        def resume():
            usb._indicate_buffer_ready = finish
            for endpoint in unanswered:
                finish(endpoint, False)

        usb._indicate_buffer_ready = refuse
        return resume

    def settle(self, quiet_ms: float = 100) -> None:
        """Run until the picture has stood still, and the CPU has mostly slept, for a while."""
        busy_at, then, awake = self.ms, self.ms, self.awake_ms

        def is_quiet() -> bool:
            nonlocal busy_at, then, awake
            if self.ms < then or self.awake_ms - awake > 0.9 * (self.ms - then):
                busy_at = self.ms
            then, awake = self.ms, self.awake_ms
            return self.ms - max(self.painted_ms, busy_at) >= quiet_ms

        self.run_until(is_quiet)

    def boot(self) -> float:
        """Run to a still, lit picture; returns the ms from power-on to its last pixel."""
        self.run_until(lambda: self.painted_ms and any(self.oled.picture))
        self.settle(300)
        return self.painted_ms

    def hold(self, key: str, in_ms: float = 0) -> None:
        self.keypad.move(key, True, in_ms)

    def release(self, key: str, in_ms: float = 0) -> None:
        self.keypad.move(key, False, in_ms)

    def tap(self, key: str, in_ms: float = 0, hold_ms: float = 60) -> None:
        """Book a tap without running."""
        self.hold(key, in_ms)
        self.release(key, in_ms + hold_ms)

    def press(self, key: str, hold_ms: float = 60) -> float | None:
        """Tap and settle; returns the ms from contact to the last changed pixel, if any."""
        if key == self._last_pressed:  # or it would be taken for a doubled press
            self.run(DOUBLE_MS)
        start, self._last_pressed = self.ms, key
        self.tap(key, 0, hold_ms)
        self.run(hold_ms + self.keypad.bounce_ms)
        self.settle()
        return self.painted_ms - start if self.painted_ms > start else None

    def _start(self, image):
        super()._start(image)
        Supply(self.core, self._volts, self._sensing)
        self.flash.on_write = self._tear

    def _tear(self, span, before):
        if self.on_cut:
            cut = bytearray(self.flash.image)
            cut[span] = torn(before, bytes(cut[span]), self._chance)
            self.on_cut(bytes(cut))
            self.on_cut(self.flash.image)
