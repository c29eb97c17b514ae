"""How things look: the canvas, text, the page, cards and scores."""
