"""What every game is made of: the rules contract, actions, events, chance and errors."""
