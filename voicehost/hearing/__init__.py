"""Samples in, rulings out."""
