"""Signs bent from glass tube. It has only the letters that the hotel needs."""

from companion.paints import GLOWING, Paint
from companion.shapes import Shape
from space import Frame

# Each stroke is a run of points. A point is two digits: across, from 0 to 4, and up, from 0 to 8.
STROKES = {
    "A": "00 28 40,13 33", "C": "47 38 18 06 02 10 30 41", "E": "48 08,08 00,00 40,04 34",
    "G": "47 38 18 06 02 10 30 42 44,44 24", "H": "00 08,40 48,04 44", "I": "20 28", "L": "08 00,00 40",
    "N": "00 08,08 40,40 48", "O": "18 06 02 10 30 42 46 38 18", "P": "00 08,08 38 47 45 34 04",
    "R": "00 08,08 38 47 45 34 04,24 40", "T": "08 48,28 20", "U": "08 02 10 30 42 48",
}


def neon(shape: Shape, word: str, place: Frame, height_m: float, colour_rgb: int) -> None:
    """It is centred on its place, and faces +Z."""
    for number, letter in enumerate(word):
        left = 6.5 * (number - len(word) / 2) + 1.25
        for stroke in STROKES[letter].split(","):
            path_m = [((left + int(point[0])) * height_m / 8, int(point[1]) * height_m / 8, 0.0)
                      for point in stroke.split()]
            shape.rod(Paint(colour_rgb, GLOWING), path_m, height_m * 0.045, 3, place)
