"""Decides what stands, and how hard it is to build."""
