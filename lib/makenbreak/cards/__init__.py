"""The packed deck and its geometry. The tools use these too."""
