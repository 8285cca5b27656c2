"""A running Pico on a cable: reading its table as a spectator, or running the table for it."""
