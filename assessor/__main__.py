"""`python -m assessor` is `assess`."""

from assessor.cli.main import main

if __name__ == "__main__":
    raise SystemExit(main())
