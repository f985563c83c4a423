"""What every game is made of: cards, seats, moves and chance. No I/O."""
