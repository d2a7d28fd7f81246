"""Channels with no provider: the terminal chat, the sandbox, the API and `simulate`."""
