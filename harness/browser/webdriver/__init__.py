"""WebKit and Firefox, which are driven through selenium."""
