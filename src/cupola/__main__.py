"""`python -m cupola` is the `cupola` command."""

import sys

from cupola.cli import main

sys.exit(main())
