"""The firmware: keys, screens and storage around the engine."""

VERSION = "0.3.0"
