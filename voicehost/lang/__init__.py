"""Each language's words and phrases, as data. No I/O."""
