"""The art and sound of games/tilt. In art/, run `python3 -m tilt.make`."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.parent / "sound"))
