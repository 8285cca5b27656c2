"""Where saved data lies on the flash."""

LIVE = "live"  # the open page of tonight's journal
NIGHTS = "nights"  # every night's finished pages
PREFS = "prefs"
DAMAGED = "damaged"  # bytes that failed their checksum, kept for rescue
DATA_FOLDERS = (LIVE, NIGHTS, PREFS, DAMAGED)

LOW_BLOCKS = 24  # Under this many free ones the host is warned, some hundreds of rounds ahead.
