"""A round, and the pause between two. Each family of games has a file or a folder."""
