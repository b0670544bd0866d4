"""Nora, the mill hands, and the shadows that have left them."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from clips import all_clips
from flashlight.shade_clips import sawyer_clips, skulk_clips
from forest.clay import (THIN, Finish, Knot, Shape, Spot, ball, bend, bound, box, dabbed, facet, framed, glowing,
                         heading, joined, paired, placed, plate, pole, shaded, spike, spun, tube)
from forest.gltf import creature_glb
from forest.heroine import stock_body
from forest.heroine_clips import DEATH, READY, REELING
from forest.posing import BLADE_IN_HAND, keyed, without_fingers
from palette import Swatch
from skeleton import Skeleton
from space import LEFT, UP, Frame, Vec3, aim
from variants import Build, Hair, Outfit, Variant

SOOT, EYES, EDGE = 0x16141C, glowing(0xFFF0D0, 7), Finish("edge", 0.3, 0x485058, 1.0, two_sided=True)
TAPE = Finish("tape", 0.4, 0x889090, 0.7)

NORA = Variant(
    "nora", Build(torso=0.98, head=0.8, shoulders=0.92, waist=0.92, hips=0.98, limbs=0.92, hands=0.86, feet=0.92,
                  arm_spread_deg=3),
    Outfit(long_sleeves=True, scarf=False), Hair.SWEPT,
    {Swatch.SKIN: 0xD8A07C, Swatch.BLUSH: 0xD08C6C, Swatch.HAIR: 0x38241C, Swatch.IRIS: 0x5C4028, Swatch.TOP: 0xD8681C,
     Swatch.TRIM: 0xC8CCC8, Swatch.ACCENT: 0x384050, Swatch.TROUSERS: 0x384C6C, Swatch.BOOT: 0x54402C,
     Swatch.BOOT_CUFF: 0x384C6C, Swatch.METAL: 0xB8C0C8})
HAND = Variant(
    "hand", Build(torso=1.08, head=0.84, shoulders=1.18, waist=1.25, hips=1.15, limbs=1.15, arm_spread_deg=6),
    Outfit(long_sleeves=True, scarf=False, pouch=False), Hair.BEARD,
    {Swatch.TOP: 0xA83830, Swatch.TRIM: 0x582420, Swatch.ACCENT: 0x582420, Swatch.HAIR: 0x585048})


def _shadow_of(name: str, build: Build, coat_rgb: int) -> Variant:
    colours_rgb = {swatch: 0x34323C for swatch in Swatch} | {
        Swatch.SKIN: 0x84888C, Swatch.TOP: coat_rgb, Swatch.TRIM: shaded(coat_rgb, 0.6), Swatch.TROUSERS: 0x444C58}
    return Variant(name, build, Outfit(long_sleeves=name == "sawyer", scarf=False, pouch=False), Hair.CAP, colours_rgb)


SAWYER = _shadow_of("sawyer", Build(legs=1.12, torso=1.25, head=0.8, shoulders=1.4, waist=1.25, hips=1.15, limbs=1.2,
                                    hands=1.3, feet=1.15, arm_spread_deg=8), 0x7C3430)
SKULK = _shadow_of("skulk", Build(legs=1.02, torso=1.15, head=0.8, shoulders=0.95, waist=0.62, hips=0.8, limbs=0.66,
                                  hands=1.25, arm_spread_deg=4), 0x586054)


def _on(skeleton: Skeleton, joint: str, shape: Shape) -> Shape:
    return bound(framed(shape, skeleton.rest(joint)), joint)


def nora() -> bytes:
    """In a lineworker's hard hat, with reflective tape on her back, which is what the player sees."""
    skeleton, hat_rgb = Skeleton(NORA.build), 0xE8E4D0
    hat = spun([(0, 0.155, hat_rgb), (0.145, 0.15, hat_rgb), (0.122, 0.17, hat_rgb), (0.112, 0.215, hat_rgb),
                (0.07, 0.255, hat_rgb), (0, 0.268, hat_rgb)], 12, Finish("hat", 0.4), smooth=True)
    hat += ball(Vec3(0, 0.158, 0.11), Vec3(0.09, 0.008, 0.08), hat_rgb)
    hat += ball(UP * 0.2, Vec3(0.02, 0.078, 0.122), hat_rgb)
    hair_rgb = NORA.colours_rgb[Swatch.HAIR]
    plait = tube([Knot(Vec3(0, y_m, z_m), radius_m, hair_rgb) for y_m, z_m, radius_m in (
        (0.08, -0.08, 0.04), (0.05, -0.13, 0.022), (0, -0.15, 0.036), (-0.07, -0.145, 0.028), (-0.15, -0.13, 0))])
    brim_m = skeleton.rest("head").origin_m.y + 0.15
    body = [patch for patch in stock_body(NORA, skeleton) if min(spot.at_m.y for spot in patch.spots) < brim_m]
    braces = paired(tube([Knot(Vec3(0.075, y_m, z_m), 0.02, 0xD8E0D8) for y_m, z_m in (
        (-0.03, -0.096), (0.05, -0.103), (0.135, -0.102), (0.2, -0.08), (0.228, -0.01), (0.2, 0.07), (0.135, 0.105),
        (0.05, 0.116), (-0.03, 0.11))], 4, TAPE, flat=0.3))
    band = tube([Knot(UP * y_m, 0.15, 0xD8E0D8) for y_m in (-0.05, -0.01)], 12, TAPE, flat=0.78)
    radio = (box(Vec3(0.11, 0.08, 0.11), Vec3(0.05, 0.09, 0.035), SOOT) +
             pole(Vec3(0.12, 0.16, 0.11), Vec3(0.12, 0.25, 0.11), 0.005, SOOT, 3))
    shape = body + _on(skeleton, "head", hat + plait) + _on(skeleton, "chest", braces + band + radio)
    clips = [clip for clip in all_clips(skeleton) if "crouch" not in clip.name]
    clips += [keyed(skeleton, "death", 1.2, DEATH),
              keyed(skeleton, "hurt", 0.4, [(0, READY), (0.2, REELING), (1, READY)])]
    return creature_glb("nora", shape, skeleton, clips)


def _simplified(shape: Shape, skeleton: Skeleton) -> Shape:
    """Binds the fingers to the hands and the eyes to the head, for an armature that lacks them."""
    kept = without_fingers(skeleton).joints

    def owner(joint: str) -> str:
        return joint if joint in kept else owner(skeleton.joints[joint].parent or "root")

    def rebound(spot: Spot) -> Spot:
        return replace(spot, weights={name: sum(share for joint, share in spot.weights.items() if owner(joint) == name)
                                      for name in map(owner, spot.weights)})

    return [replace(patch, spots=[rebound(spot) for spot in patch.spots]) for patch in shape]


def _headless(variant: Variant, skeleton: Skeleton) -> Shape:
    """The dark has soaked up its legs."""
    body = [patch for patch in _simplified(stock_body(variant, skeleton), skeleton)
            if all(spot.weights.get("head", 0) + spot.weights.get("jaw", 0) < 0.99 for spot in patch.spots)]
    return dabbed(body, SOOT, lambda spot: 0.75 - 0.6 * spot.at_m.y)


def _tatters(radius_m: float, length_m: float, colour_rgb: int, flat: float = 0.8) -> Shape:
    """A ring of torn strips, which hang from the origin's height."""
    chance = Random(length_m)

    def at(yaw_deg: float, flare: float, drop_m: float) -> Vec3:
        out = heading(yaw_deg) * (radius_m * flare)
        return Vec3(out.x, -drop_m, out.z * flat)

    return joined(facet([Spot(at(yaw_deg - 18, 1, 0), colour_rgb), Spot(at(yaw_deg - 14, 1.4, 0.55 * length_m), SOOT),
                         Spot(at(yaw_deg, 1.55, length_m * chance.uniform(0.7, 1.2)), SOOT),
                         Spot(at(yaw_deg + 18, 1, 0), colour_rgb)], THIN) for yaw_deg in range(0, 360, 26))


def _in_fist(skeleton: Skeleton, shape: Shape) -> Shape:
    """What points up from the origin, held in the right hand."""
    return _on(skeleton, "right_hand", framed(shape, Frame(Vec3(0.03, -0.1, 0), aim(BLADE_IN_HAND, LEFT))))


def _face(skin_rgb: int) -> Shape:
    """Long, with nothing in it but two lights and a gape."""
    sockets = paired(ball(Vec3(0.045, 0.11, 0.085), Vec3(0.036, 0.032, 0.03), 0x040406, 6) +
                     ball(Vec3(0.045, 0.11, 0.108), Vec3(0.021, 0.014, 0.012), 0, 5, EYES))
    return (ball(UP * 0.08, Vec3(0.1, 0.16, 0.11), skin_rgb, 8) + sockets +
            ball(Vec3(0, -0.005, 0.08), Vec3(0.03, 0.055, 0.025), 0x040406, 6))


def _felt_hat() -> Shape:
    felt = 0x484038
    return spun([(0, 0.17, SOOT), (0.27, 0.15, felt), (0.12, 0.19, felt), (0.1, 0.32, felt), (0, 0.3, felt)], 9,
                rough=0.08)


def sawyer() -> bytes:
    skeleton = Skeleton(SAWYER.build)
    beard = joined(spike(Vec3(0.03 * i, 0, 0.07 - 0.008 * i * i), Vec3(0.035 * i, -0.24 + 0.03 * abs(i), 0.12), 0.035,
                         (0x585858, SOOT)) for i in (-2, -1, 1, 2))
    bit = plate([Vec3(0, 0.78, 0), Vec3(0.24, 0.7, 0), Vec3(0.27, 0.84, 0), Vec3(0.24, 0.98, 0), Vec3(0, 0.9, 0)],
                0xB8C0C8, EDGE)
    axe = pole(UP * -0.18, UP * 0.95, 0.026, 0x8C6C48) + placed(paired(bit), yaw_deg=90)
    shape = (_headless(SAWYER, skeleton) + _on(skeleton, "head", _face(0x787C80) + _felt_hat() + beard) +
             _on(skeleton, "hips", placed(_tatters(0.21, 0.6, 0x602C2C), UP * 0.04)) +
             _on(skeleton, "chest", placed(_tatters(0.2, 0.3, 0x484440, 0.7), UP * 0.27)) + _in_fist(skeleton, axe))
    return creature_glb("sawyer", shape, without_fingers(skeleton), sawyer_clips(skeleton))


def skulk() -> bytes:
    """Under a sack, with a pulp hook in each hand and splinters down its back."""
    skeleton, sack = Skeleton(SKULK.build), 0xB0A080
    hood = _face(sack) + spike(Vec3(0, 0.15, -0.02), Vec3(0.03, 0.36, -0.2), 0.11, (sack, 0x605848))
    hook = tube([*bend(UP * -0.08, UP * 0.3, Vec3(0, 0.42, 0.1), (0.022, 0.018), (0x605040, 0xB8C0C8)),
                 *bend(Vec3(0, 0.42, 0.1), Vec3(0, 0.5, 0.3), Vec3(0, 0.24, 0.32), (0.018, 0), (0xB8C0C8,) * 2)[1:]],
                4, EDGE)
    splinters = joined(spike(Vec3(0.05 * (i % 3 - 1), 0.24 - 0.045 * i, -0.08),
                             Vec3(0.2 * (i % 3 - 1), 0.48 - 0.08 * i, -0.4), 0.035, (SOOT, 0xA89878)) for i in range(8))
    right = _in_fist(skeleton, placed(hook, yaw_deg=90))
    left = bound(paired(right)[len(right):], "left_hand")
    shape = (_headless(SKULK, skeleton) + _on(skeleton, "head", hood + _tatters(0.085, 0.2, sack, 1)) +
             _on(skeleton, "hips", _tatters(0.14, 0.4, 0x485044)) + _on(skeleton, "chest", splinters) + right + left)
    return creature_glb("skulk", shape, without_fingers(skeleton), skulk_clips(skeleton))


def mill_hand() -> bytes:
    skeleton = Skeleton(HAND.build)
    clips = [clip for clip in all_clips(skeleton) if clip.name in ("idle", "walk", "run", "jump", "fall")]
    hat = placed(_felt_hat(), UP * -0.01, scale=1.05)
    shape = _simplified(stock_body(HAND, skeleton), skeleton) + _on(skeleton, "head", hat)
    return creature_glb("mill_hand", shape, without_fingers(skeleton), clips)


def people() -> Iterator[tuple[str, bytes]]:
    return ((make.__name__, make()) for make in (nora, sawyer, skulk, mill_hand))
