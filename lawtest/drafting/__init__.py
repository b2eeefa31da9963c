"""The model-driven stages of "By Their Fruits You Will Know Them": formalize, match, verbalize and study."""
