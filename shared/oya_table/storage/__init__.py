"""Everything that is kept on the flash. The formats are in docs/developers/storage.md."""
