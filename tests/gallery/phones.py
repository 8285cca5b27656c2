"""What the device shows when phones play."""

from oya_host.web.watch.line import HELLO, message

from oya_host.web.watch.sources import ask


def letting_in(t):
    t.sit("rummy", 3)
    for tag, name, player, picture in (("a", t.names[5], None, "phone-asks"), ("b", "", 0, "")):
        ask(t.table, message("ask", tag, name, player))
        t.keys("{wait 3700}", picture)
        t.keys("#{wait 700}")
    t.keys("#A")
    t.open_hand()
    t.keys("1#{wait 700}")
    ask(t.table, HELLO)
    t.keys("A{wait 3000}")
    t.menu("more", "menu.phones")
    t.keys("1#")


SCENES = [letting_in]
