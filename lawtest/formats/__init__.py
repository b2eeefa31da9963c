"""Files into rules, cases and matchings."""
