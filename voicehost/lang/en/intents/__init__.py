"""Everything that can be said to the host in English, but for the names on cards."""
