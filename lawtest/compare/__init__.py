"""Align two versions, decide whether they differ, and explain where."""
