"""Reading the files in `data/`."""
