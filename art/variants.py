"""The stock characters. Each is a build, an outfit, a hair style and a set of colours for the same code."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from palette import Swatch


@dataclass(frozen=True)
class Build:
    """Proportions, as multiples of the mannequin's."""

    legs: float = 1.0  # Length. Strides, and so the clips' ground speeds, grow with it.
    torso: float = 1.0  # Height, and the length of the arms.
    head: float = 1.0
    shoulders: float = 1.0  # Width and depth, as are the next three.
    waist: float = 1.0
    hips: float = 1.0
    limbs: float = 1.0
    hands: float = 1.0
    feet: float = 1.0
    arm_spread_deg: float = 0.0  # Added to every pose, so that the arms clear a wide body.


class Hair(Enum):
    SWEPT = auto()
    PONYTAIL = auto()
    CAP = auto()
    BEARD = auto()


@dataclass(frozen=True)
class Outfit:
    long_sleeves: bool = False
    shorts: bool = False
    scarf: bool = True  # Otherwise a collar.
    pouch: bool = True


COLOURS_RGB = {
    Swatch.SKIN: 0xF0B990, Swatch.BLUSH: 0xEBA07E, Swatch.HAIR: 0x6B3A22, Swatch.MOUTH: 0x7A2E2A,
    Swatch.EYE_WHITE: 0xFFFFFF, Swatch.IRIS: 0x3C7F6B, Swatch.PUPIL: 0x221619, Swatch.METAL: 0xF0C24B,
    Swatch.TOP: 0x2B93A6, Swatch.TRIM: 0xF3E9D2, Swatch.ACCENT: 0xE8553A, Swatch.TROUSERS: 0x3F4868,
    Swatch.BELT: 0x5A3722, Swatch.BOOT: 0x8A5430, Swatch.BOOT_CUFF: 0xBC8550, Swatch.SOLE: 0x3A2A24,
}


@dataclass(frozen=True)
class Variant:
    name: str
    build: Build = Build()
    outfit: Outfit = Outfit()
    hair: Hair = Hair.SWEPT
    colours_rgb: Mapping[Swatch, int] = field(default_factory=dict)  # Those that differ from COLOURS_RGB.


VARIANTS = [
    Variant("mannequin"),
    Variant(
        "child",
        Build(legs=0.625, torso=0.68, head=0.92, shoulders=0.7, waist=0.8, hips=0.75, limbs=0.76, hands=0.72,
              feet=0.72, arm_spread_deg=3),
        Outfit(shorts=True, scarf=False, pouch=False),
        Hair.CAP,
        {Swatch.SKIN: 0xF7CBA8, Swatch.BLUSH: 0xF2AC92, Swatch.HAIR: 0xC8692B, Swatch.IRIS: 0x3F78B8,
         Swatch.TOP: 0xF4BE3A, Swatch.ACCENT: 0xD6423B, Swatch.TROUSERS: 0x3E6FB0, Swatch.BOOT: 0xD6423B,
         Swatch.BOOT_CUFF: 0xF3E9D2, Swatch.SOLE: 0xF3E9D2, Swatch.METAL: 0xFFFFFF},
    ),
    Variant(
        "heavy",
        Build(torso=1.12, head=1.02, shoulders=1.3, waist=1.68, hips=1.4, limbs=1.32, hands=1.2, feet=1.1,
              arm_spread_deg=9),
        Outfit(scarf=False),
        Hair.BEARD,
        {Swatch.SKIN: 0xD99C72, Swatch.BLUSH: 0xD08262, Swatch.HAIR: 0x3E302C, Swatch.IRIS: 0x6B4423,
         Swatch.TOP: 0x5F8A45, Swatch.TROUSERS: 0x6A4E3B, Swatch.BELT: 0x35261F, Swatch.BOOT: 0x54392A,
         Swatch.BOOT_CUFF: 0x7D5A3E, Swatch.METAL: 0xC9CED4, Swatch.TRIM: 0xDCC590},
    ),
    Variant(
        "slim",
        Build(torso=0.95, head=0.95, shoulders=0.86, waist=0.8, hips=0.96, limbs=0.84, hands=0.86, feet=0.9,
              arm_spread_deg=2),
        Outfit(long_sleeves=True),
        Hair.PONYTAIL,
        {Swatch.SKIN: 0xA96F4A, Swatch.BLUSH: 0xA35F42, Swatch.HAIR: 0x2A2030, Swatch.IRIS: 0x7A4A22,
         Swatch.MOUTH: 0x5C1E24, Swatch.TOP: 0x8358B0, Swatch.ACCENT: 0xF2B63D, Swatch.TROUSERS: 0xD8C9A8,
         Swatch.BOOT: 0x4A3540, Swatch.BOOT_CUFF: 0x70525F},
    ),
]
