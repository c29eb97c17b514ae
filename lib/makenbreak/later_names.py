"""For bytecode, the installer fills this module with every name that the screens will bring.

A board keeps names for ever. Loaded together at start-up they lie side by side; loaded with each
screen they would be left all over the heap, and a label would find no gap.
"""
