"""The screens that show the score sheet: home, whose turn it is, a tie and the winner."""
