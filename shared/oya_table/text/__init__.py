"""Every word that any face of Oya says, in each language."""
