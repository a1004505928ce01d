"""The panels that show a Report, the same for every tab."""
