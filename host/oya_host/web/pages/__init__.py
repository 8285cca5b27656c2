"""From the news to what each page shows: named parts of HTML, worded here and nowhere else."""
