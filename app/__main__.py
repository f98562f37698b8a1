"""`python -m app` is the `whatsit` command."""

from app.cli import main

if __name__ == "__main__":
    main()
