"""From a view to HTML: templates, fragments, and what each screen has been sent."""
