"""Seeded exam questions, marked by the same engine that the calculator uses."""
