"""Charts. pyqtgraph is imported only when one is first shown."""
