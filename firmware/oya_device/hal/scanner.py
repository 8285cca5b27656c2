"""Starting the PIO program that scans the keypad."""

# ruff: noqa: F821
# mypy: disable-error-code="name-defined, call-overload, untyped-decorator"
import machine
import rp2

from . import pins

_SCAN_HZ = 14_000  # 1 ms a scan


# PIO keeps scanning while a flash erase has the CPU and its interrupts stopped. The assembler
# supplies the names in the body.
@rp2.asm_pio(
    set_init=(rp2.PIO.IN_LOW,) * 4, in_shiftdir=rp2.PIO.SHIFT_RIGHT, fifo_join=rp2.PIO.JOIN_RX
)
def _scan() -> None:
    label("scan")
    mov(isr, null)
    for row in (1, 2, 4, 8):
        set(pindirs, row)  # open drain: one row low, the others floating
        in_(pins, 4)
    mov(x, isr)
    jmp(x_not_y, "unsteady")  # y is the scan before: one alone may be noise
    mov(y, osr)  # which keeps the last that was reported
    jmp(x_not_y, "changed")
    jmp("scan")
    label("changed")
    mov(osr, x)
    push(block)
    set(y, 10)
    label("away")  # for 25 ms, which outlasts a worn contact's chatter
    jmp(y_dec, "away")[31]
    jmp("scan")
    label("unsteady")
    mov(y, x)[2]  # The delay makes this scan last its whole millisecond too.


def started() -> rp2.StateMachine:
    pin = machine.Pin
    for number in pins.ROWS + pins.COLUMNS:
        pin(number, pin.IN, pin.PULL_UP)
    scanner = rp2.StateMachine(
        0, _scan, freq=_SCAN_HZ, set_base=pin(pins.ROWS[0]), in_base=pin(pins.COLUMNS[0])
    )
    scanner.active(1)
    return scanner
