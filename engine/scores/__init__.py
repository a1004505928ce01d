"""The Scores way in: thresholds, AUC and curves, on the cases that `predictions` reads."""
