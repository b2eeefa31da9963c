"""`python -m lawtest`."""

from lawtest.cli.main import main

raise SystemExit(main())
