"""The model layer: ask, validate, correct, record, replay. Start at `client`.

Nothing is imported here, because every pytest run imports `options`.
"""
