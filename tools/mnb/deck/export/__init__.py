"""Cards for a printer, and blocks for a 3D printer."""
