"""Where the code lies on the flash. Saved data is outside both of its folders."""

CODE_FOLDERS = ("oya-a", "oya-b")
CODE_POINTER = "oya-code"  # holds the name of the folder that main.py starts
NAMES = "names"  # in a code folder: the real names of what the build has shortened
FAULT = "fault/traceback"  # of the last fault, with those short names

BLOCK = 4096
BLOCKS = 352  # on the first Pico. A real board is asked for its own room.

ASSETS = __file__.replace("\\", "/").rsplit("/", 1)[0] + "/assets/"
