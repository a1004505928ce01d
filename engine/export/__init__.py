"""A report as a file: JSON for programs, and documents for people."""
