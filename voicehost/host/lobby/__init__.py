"""Before the deal: a question is asked only while its answer is missing."""
