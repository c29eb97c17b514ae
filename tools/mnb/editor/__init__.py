"""The card editor: a thin server over the deck code, and its page in page/."""
