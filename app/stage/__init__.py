"""The server's side of the stage: physics, photos of real scenes, and the fragments that show a scene."""
