"""Makes Gambol's stock sounds and music. The music needs oggenc, from vorbis-tools."""

import argparse
import io
import shutil
import struct
import subprocess
import wave
from collections.abc import Iterator
from pathlib import Path

import pieces
from foley import all_effects
from gunfire import all_gunfire
from machinery import all_machinery
from signals import RATE_HZ, Signal, peak
from syllables import all_syllables

STOCK = Path(__file__).resolve().parent.parent.parent / "stock"
PEAK = 0.8  # Leaves room for the overshoot of resampling and of Vorbis.


def wav(*channels: Signal) -> bytes:
    gain = 32767 * PEAK / peak(*channels)
    samples = [round(sample * gain) for frame in zip(*channels) for sample in frame]
    with io.BytesIO() as file:
        with wave.open(file, "wb") as writer:
            writer.setparams((len(channels), 2, RATE_HZ, 0, "NONE", ""))
            writer.writeframes(struct.pack(f"={len(samples)}h", *samples))
        return file.getvalue()


def ogg(*channels: Signal) -> bytes:
    """The serial number is fixed, since a random one would change the file on every run."""
    command = ["oggenc", "--quiet", "--quality=1", "--serial=1", "-"]
    return subprocess.run(command, input=wav(*channels), stdout=subprocess.PIPE, check=True).stdout


def files(with_music: bool) -> Iterator[tuple[str, bytes]]:
    for name, signal in (*all_effects(), *all_machinery(), *all_syllables()):
        yield f"sounds/{name}.wav", wav(signal)
    if not with_music:
        return
    for name, signal in all_gunfire():
        yield f"sounds/{name}.ogg", ogg(signal)
    for stinger in (pieces.checkpoint, pieces.win, pieces.lose):
        yield f"sounds/{stinger.__name__}.ogg", ogg(*stinger())
    for loop in (pieces.hearth, pieces.meadow, pieces.hollow):
        yield f"music/{loop.__name__}.ogg", ogg(*loop())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=STOCK, metavar="DIR",
                        help="the folder to write sounds/ and music/ in (default: stock)")
    parser.add_argument("--no-music", action="store_true", help="leave out all that needs oggenc")
    options = parser.parse_args()
    if not options.no_music and shutil.which("oggenc") is None:
        parser.exit(1, "there is no oggenc; install vorbis-tools, or pass --no-music\n")
    try:
        for name, data in files(not options.no_music):
            path = options.out / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
            print(f"{name}: {len(data)} bytes")
    except OSError as error:
        parser.exit(1, f"cannot write {error.filename}: {error.strerror}\n")


if __name__ == "__main__":
    main()
