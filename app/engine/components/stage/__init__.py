"""The stage, on which a scene is built from odd objects."""
