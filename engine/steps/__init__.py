"""Worked steps, all drawn from the formula trees."""
