"""The pages. They hold their seats in cookies, and are sent HTML in place of JSON."""
