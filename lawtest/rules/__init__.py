"""The one typed model of a formalization, and its evaluator. No I/O."""
