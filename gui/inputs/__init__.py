"""The input area of each tab."""
