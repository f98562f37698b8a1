"""The subcommands of `whatsit`. Each imports what is heavy only when it runs."""
