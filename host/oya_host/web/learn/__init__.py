"""The pages' Learn part: each game's lesson and tips, its worked hand, and drills.

Every card here is dealt for the lesson. All that is taken from the night is its game and settings.
"""
