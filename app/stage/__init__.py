"""What happens to a scene before the rules see it: physics, and photos of real ones."""
