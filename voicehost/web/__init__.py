"""Phones and the table view.

`server` is the way in. `site` speaks HTTP, `room` decides what a phone may do and see, and
`static` is the page.
"""
