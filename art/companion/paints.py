"""What the hotel is made of. A surface becomes a material, and a paint's colour goes into the vertices."""

from dataclasses import dataclass, replace

from companion import patterns, pictures
from raster import Brush


@dataclass(frozen=True)
class Surface:
    name: str
    brush: Brush | None = None
    tile_m: float = 1.0
    size_px: int = 192
    roughness: float = 0.9
    unlit: bool = False
    see_through: bool = False
    two_sided: bool = False


MATTE = Surface("matte")
POLISHED = Surface("polished", roughness=0.46)  # Any smoother, and low quality would light it pixel by pixel.
CLOTH = Surface("cloth", two_sided=True)
GLOWING = Surface("glowing", unlit=True, two_sided=True)
HAZE = Surface("haze", unlit=True, see_through=True, two_sided=True)

DAMASK = Surface("damask", patterns.damask, 2.0)
STARS = Surface("stars", patterns.starry_stripes, 1.7)
FANS = Surface("fans", patterns.fans, 2.0)
PANELS = Surface("panels", patterns.panel, 2.0, 128)
BOARDS = Surface("boards", patterns.boards, 3.5, 256, roughness=0.6)
PARQUET = Surface("parquet", patterns.parquet, 2.8, 256, roughness=0.46)
MARBLE = Surface("marble", patterns.marble, 3.2, 256, roughness=0.46)
LINO = replace(MARBLE, name="lino", tile_m=1.7)
TILES = Surface("tiles", patterns.tiles, 2.4, roughness=0.5)
RED_CARPET = Surface("red_carpet", patterns.red_carpet, 1.8)
BLUE_CARPET = Surface("blue_carpet", patterns.blue_carpet, 1.8)
PATCHWORK = Surface("patchwork", patterns.patchwork, 3.6)

NIGHT = Surface("night", pictures.night, size_px=128, unlit=True)
MOTHER = Surface("mother", pictures.mother, size_px=128)
STRANGER = Surface("stranger", pictures.stranger, size_px=128)
SEASIDE = Surface("seaside", pictures.seaside, size_px=128)


@dataclass(frozen=True)
class Paint:
    colour_rgb: int
    surface: Surface = MATTE

    def on(self, surface: Surface) -> "Paint":
        return replace(self, surface=surface)


WALNUT = Paint(0x7A4E36)
MAHOGANY = Paint(0x6A3830)
OAK = Paint(0xA87E54)
EBONY = Paint(0x2A2830, POLISHED)
BRASS = Paint(0xD9A850, POLISHED)
IRON = Paint(0x4C5560, POLISHED)
SILVER = Paint(0xC4CCD4, POLISHED)
LINEN = Paint(0xE0DCD0)
CHINA = Paint(0xEEEAE0, POLISHED)
PLASTER = Paint(0xB8B4A8)
WINE = Paint(0x962E3C)
TEAL = Paint(0x3C7C80)
NAVY = Paint(0x3E5688)
MUSTARD = Paint(0xC89A40)
LEATHER = Paint(0x9A6038)
ROSE = Paint(0xD49A98)
HER_GREEN = Paint(0x2F9A70)  # Their mother's colour. Nothing else has it.
SOOT = Paint(0x16161C)
LAMPSHADE = Paint(0xFFD9A0, GLOWING)
FLAME = Paint(0xFFF2CC, GLOWING)
MOONLIGHT = Paint(0xA8CCF4, HAZE)
