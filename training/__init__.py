"""Trains the local classifier. docs/model-card.md says how."""
