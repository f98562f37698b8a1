"""Each tour walks through the phases of some screens, and yields a name and the page at each stop."""
