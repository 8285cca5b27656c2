"""What the device shows when phones play."""

from oya_host.web.phones.guests import Guests, Knock


def letting_in(t):
    t.sit("rummy", 3)
    guests = Guests(t.table.app)
    for knock, picture in ((Knock("a", t.names[5], None), "phone-asks"), (Knock("b", "", 0), "")):
        guests.take(knock)
        t.keys("{wait 3000}")
        guests.step()
        t.keys("{wait 700}", picture)
        t.keys("#{wait 700}")
    t.keys("#A")
    t.open_hand()
    t.keys("1#{wait 700}")
    t.keys("A{wait 3000}")
    t.menu("more", "door.free")
    t.keys("1#")


SCENES = [letting_in]
