"""Everything that Fourfold computes. Nothing here imports Qt."""
