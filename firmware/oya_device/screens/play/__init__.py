"""A round, and the pause between two. Each family of games has a module or a folder."""
