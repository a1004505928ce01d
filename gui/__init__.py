"""The window. Widgets edit a Problem and show a Report; they do no arithmetic."""
