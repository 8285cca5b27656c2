"""The keypad's screens. `routes` lists those that can be opened from another."""
