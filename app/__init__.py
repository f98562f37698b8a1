"""Whatsit, a party-game server."""
