"""Oya as a static site: the simulator and its pages, run by Pyodide in the browser."""
