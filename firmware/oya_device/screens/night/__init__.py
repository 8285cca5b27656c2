"""The night as a whole: its menus, its past and its standings."""
