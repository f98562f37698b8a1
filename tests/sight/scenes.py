"""Scenes that the real model reads with ease."""

SEESAW = [
    {"object": "pebble", "x": 500, "y": 520},
    {"object": "board", "x": 500, "y": 445, "angle": 345},
    {"object": "figurine", "x": 370, "y": 350, "angle": 345},
    {"object": "pawn", "x": 600, "y": 310, "angle": 345},
]
"""Number 3 of the card `playground`."""
SHOOTING_STAR = [
    {"object": "feather", "x": 420, "y": 300, "angle": 205},
    {"object": "band", "x": 400, "y": 380, "angle": 15, "pose": "stretched"},
    {"object": "toothbrush", "x": 470, "y": 220, "angle": 35},
    {"object": "ball", "x": 640, "y": 410},
]
"""Number 3 of `look-up`."""
