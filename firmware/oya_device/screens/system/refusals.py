"""A notice from the device, or why the rules said no."""

from oya_device.app import App
from oya_device.text.keys import TextKey
from oya_device.ui.dialogs import notice
from oya_device.ui.screen import Flow
from oya_engine.refusal import Refused


def tell(app: App, what: TextKey | Refused) -> Flow[None]:
    return notice(app, app.words.refusal(what) if isinstance(what, Refused) else app.text(what))
