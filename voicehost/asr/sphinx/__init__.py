"""Hearing with PocketSphinx: a lenient decoder proposes, two strict ones weigh each proposal."""
