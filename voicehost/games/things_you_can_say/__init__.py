"""Things You Can Say."""
