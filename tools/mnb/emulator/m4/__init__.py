"""The CLUE, the Gizmo and the PyBadge, on `unicorn`. They have no light, sound or USB."""
