"""Reviewing a night, for `oya review` and the page. `oya_table.review` finds the decisions."""
