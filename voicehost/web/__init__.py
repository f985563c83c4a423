"""Phones and the table view.

`server` is the way in. `routes` speaks HTTP, `connections` decides what a phone may do and see,
and `static` is the page.
"""
