"""Works out what follows from the givens, exactly."""
