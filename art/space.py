"""Vectors, rotations and rigid frames in glTF's axes: +Y is up, +Z is forward and +X is a character's left."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class Vec3:
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y, self.z))

    def __add__(self, other: Vec3) -> Vec3:
        return Vec3(self.x + other.x, self.y + other.y, self.z + other.z)

    def __sub__(self, other: Vec3) -> Vec3:
        return Vec3(self.x - other.x, self.y - other.y, self.z - other.z)

    def __mul__(self, factor: float) -> Vec3:
        return Vec3(self.x * factor, self.y * factor, self.z * factor)

    def dot(self, other: Vec3) -> float:
        return self.x * other.x + self.y * other.y + self.z * other.z

    def cross(self, other: Vec3) -> Vec3:
        return Vec3(self.y * other.z - self.z * other.y,
                    self.z * other.x - self.x * other.z,
                    self.x * other.y - self.y * other.x)

    def length(self) -> float:
        return math.sqrt(self.dot(self))

    def unit(self) -> Vec3:
        return self * (1 / self.length())

    def toward(self, other: Vec3, share: float) -> Vec3:
        return self + (other - self) * share

    def mirrored(self) -> Vec3:
        return Vec3(-self.x, self.y, self.z)


LEFT = Vec3(1, 0, 0)
UP = Vec3(0, 1, 0)
FORWARD = Vec3(0, 0, 1)


@dataclass(frozen=True)
class Quat:
    """A unit quaternion. `a * b` turns by `b` first."""

    x: float = 0.0
    y: float = 0.0
    z: float = 0.0
    w: float = 1.0

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y, self.z, self.w))

    def __mul__(self, other: Quat) -> Quat:
        mine, theirs = Vec3(self.x, self.y, self.z), Vec3(other.x, other.y, other.z)
        axis = theirs * self.w + mine * other.w + mine.cross(theirs)
        return Quat(axis.x, axis.y, axis.z, self.w * other.w - mine.dot(theirs))

    def dot(self, other: Quat) -> float:
        return self.x * other.x + self.y * other.y + self.z * other.z + self.w * other.w

    def inverse(self) -> Quat:
        return Quat(-self.x, -self.y, -self.z, self.w)

    def rotate(self, vector: Vec3) -> Vec3:
        axis = Vec3(self.x, self.y, self.z)
        return vector + axis.cross(axis.cross(vector) + vector * self.w) * 2

    def mirrored(self) -> Quat:
        return Quat(self.x, -self.y, -self.z, self.w)

    def toward(self, other: Quat, share: float) -> Quat:
        parts = [mine + (theirs - mine) * share for mine, theirs in zip(self, other.nearest_to(self))]
        return Quat(*(part / math.hypot(*parts) for part in parts))

    def nearest_to(self, other: Quat) -> Quat:
        """The same rotation, with the sign that interpolates from `other` the short way round."""
        return self if self.dot(other) >= 0 else Quat(-self.x, -self.y, -self.z, -self.w)


def about(axis: Vec3, angle_deg: float) -> Quat:
    half_rad = math.radians(angle_deg) / 2
    scaled = axis * math.sin(half_rad)
    return Quat(scaled.x, scaled.y, scaled.z, math.cos(half_rad))


def turn(pitch_deg: float = 0.0, yaw_deg: float = 0.0, roll_deg: float = 0.0) -> Quat:
    """Positive pitch tips the front down, positive yaw turns it to the left, positive roll lifts the left side."""
    return about(UP, yaw_deg) * about(LEFT, pitch_deg) * about(FORWARD, roll_deg)


def aim(up: Vec3, forward: Vec3) -> Quat:
    """The rotation that lays +Y along `up`, and +Z as near to `forward` as that allows."""
    up = up.unit()
    halfway = (UP + up).unit()
    axis = UP.cross(halfway)
    swing = Quat(axis.x, axis.y, axis.z, halfway.y)
    seen = swing.inverse().rotate(forward)
    return swing * about(UP, math.degrees(math.atan2(seen.x, seen.z)))


@dataclass(frozen=True)
class Frame:
    """A rigid transform. `parent * child` is the child in the parent's space."""

    origin_m: Vec3 = Vec3()
    rotation: Quat = Quat()

    def __mul__(self, child: Frame) -> Frame:
        return Frame(self.place(child.origin_m), self.rotation * child.rotation)

    def place(self, local_m: Vec3) -> Vec3:
        return self.origin_m + self.rotation.rotate(local_m)

    def inverse(self) -> Frame:
        back = self.rotation.inverse()
        return Frame(back.rotate(self.origin_m * -1), back)

    def mirrored(self) -> Frame:
        return Frame(self.origin_m.mirrored(), self.rotation.mirrored())

    def matrix(self) -> list[float]:
        """Sixteen numbers, column by column."""
        columns = [number for axis in (LEFT, UP, FORWARD) for number in (*self.rotation.rotate(axis), 0.0)]
        return [*columns, *self.origin_m, 1.0]


def sin_deg(angle_deg: float) -> float:
    return math.sin(math.radians(angle_deg))


def cos_deg(angle_deg: float) -> float:
    return math.cos(math.radians(angle_deg))
