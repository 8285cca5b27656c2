"""What the device shows when phones play."""

from oya_host.web.room.room import Room


def letting_in(t):
    t.sit("rummy", 3)
    room = Room(t.table.app)
    for knock, picture in ((("a", t.names[5], None), "phone-asks"), (("b", "", 0), "")):
        room.knock(*knock)
        t.keys("{wait 3000}")
        room.step()
        t.keys("{wait 700}", picture)
        t.keys("#{wait 700}")
    t.keys("#A")
    t.open_hand()
    t.keys("1#{wait 700}")
    t.keys("A{wait 3000}")
    t.menu("more", "door.free")
    t.keys("1#")


def asking_for_a_rebuy(t):
    t.sit("holdem", 3)
    room = Room(t.table.app)
    room.roles.give_seat(0, "a", "")
    room.ask_for_rebuy("a", 0)
    t.keys("{wait 3000}")
    room.step()
    t.keys("{wait 700}#")


def knocking_at_a_practice_night(t):
    t.sit("holdem", 3, computers=[0, 2, 2])
    room = Room(t.table.app, has_phones=True)
    room.knock("a", t.names[5], None)
    t.keys("{wait 3000}")
    room.step()
    t.keys("{wait 700}")
    t.keys("#{wait 700}#")


SCENES = [letting_in, asking_for_a_rebuy, knocking_at_a_practice_night]
