"""Phones and the table view."""
