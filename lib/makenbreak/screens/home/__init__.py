"""The first screen, and the choices that are about the box itself."""
