"""What every two cards are worth in a starting hand, for each kind of game.

Rows and columns go from the two up to the ace, and `starts.cell_of` finds two cards' place. A table
for hands of two cards gives each hand's place among all hands, from 0 for the worst up to 255.
Each table is a file of its own, because the Pico has room only for those in use.
"""
