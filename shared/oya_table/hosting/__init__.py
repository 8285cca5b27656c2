"""All that the host can do. `offers` says when, and the others say what each asks and does."""
