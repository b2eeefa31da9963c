"""Regression tests for formalized law."""
