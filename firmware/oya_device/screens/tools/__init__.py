"""What helps a table without changing its round."""
