"""Each person's album of figures."""
