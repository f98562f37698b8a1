"""What is on disk: the schema, the one writer, and the queries. It knows nothing of games."""
