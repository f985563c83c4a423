"""Words to phonemes: the dictionary, letter-to-sound rules and confusable words."""
