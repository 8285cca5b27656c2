"""Phones as private hands, at a table that this computer runs."""
