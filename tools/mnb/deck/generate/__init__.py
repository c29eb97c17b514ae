"""Invents cards."""
