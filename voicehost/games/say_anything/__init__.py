"""Say Anything."""
