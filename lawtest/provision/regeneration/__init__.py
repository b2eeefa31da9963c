"""The `regenerated` items: fresh drafts of a version, set against the approved rules or against a baseline."""
