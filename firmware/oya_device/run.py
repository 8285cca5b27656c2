"""The firmware's main loop, on a real board."""

from .app import App
from .hal.pico import Pico
from .loader import Loader


def run() -> None:
    board = Pico(Loader())
    try:
        app = App(board)
        while True:
            board.wait(app.step())
    except Exception as error:  # The app could not even show its error screen.
        board.report(error)
        board.led(True)
    finally:
        board.tone(0)
