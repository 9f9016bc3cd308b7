"""Makes relatum's neural models from public data."""
