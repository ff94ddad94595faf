#!/usr/bin/env python3
"""Plays a stored strategy from a checkout. It needs neither Java nor any installed package."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent / "src"))

from gridmate.replay import main

if __name__ == "__main__":
    sys.exit(main())
