"""The file that a `StageBox` is filled from."""

from app.content.files import Listing

OBJECTS = Listing("objects.json", "objects")
