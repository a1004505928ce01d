"""From metrics to a choice: costs, class mix, resampling, combining, and uncertainty."""
