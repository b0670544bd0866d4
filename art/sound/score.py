"""Reads tunes and chords, and plays them into a stereo mix."""

import math
import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from instruments import Instrument
from signals import Signal, Stereo, add_into, faded, frames, high_pass, looped, reverb

STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10), "maj7": (0, 4, 7, 11),
             "sus4": (0, 5, 7)}


@dataclass(frozen=True)
class Note:
    beat: float
    beats: float
    pitch: int


def _split_step(name: str) -> tuple[int, str]:
    """Semitones above C of the note that `name` starts with, and the rest of it."""
    accidental = {"#": 1, "b": -1}.get(name[1:2], 0)
    return STEPS[name[0]] + accidental, name[1 + abs(accidental):]


def pitch_of(name: str) -> int:
    step, octave = _split_step(name)
    return 12 * (int(octave) + 1) + step


@dataclass(frozen=True)
class Chord:
    steps: frozenset[int]
    bass_step: int

    @staticmethod
    def named(name: str) -> "Chord":
        """Such as "Am7" or "D/F#"."""
        root, quality = _split_step(name.split("/")[0])
        return Chord(frozenset((root + step) % 12 for step in QUALITIES[quality]), _split_step(name.split("/")[-1])[0])

    def tones(self, lowest: str, octaves: int = 1) -> list[int]:
        """Keeping every chord to one range makes each voice move by the smallest step."""
        first = pitch_of(lowest)
        return [pitch for pitch in range(first, first + 12 * octaves) if pitch % 12 in self.steps]

    def bass(self) -> int:
        lowest = pitch_of("E2")
        return lowest + (self.bass_step - lowest) % 12


class Score:
    """A piece with one chord to a bar. Each method that gives notes counts bars from 0."""

    def __init__(self, beats_per_minute: float, beats_per_bar: int, chords: str) -> None:
        self.beat_s = 60 / beats_per_minute
        self.beats_per_bar = beats_per_bar
        self.chords = [Chord.named(name) for name in re.findall(r"[^\s|]+", chords)]
        length = frames(len(self.chords) * beats_per_bar * self.beat_s)
        self._sides = ([0.0] * length, [0.0] * length)
        self._hand = random.Random(chords)

    def tune(self, first_bar: int, text: str) -> Iterator[Note]:
        """Bars are parted by "|". "F#5:1.5" lasts a beat and a half, "A4" one beat, and "r" is a rest."""
        for bar, words in enumerate(text.split("|"), first_bar):
            beat = float(bar * self.beats_per_bar)
            for word in words.split():
                name, _, length = word.partition(":")
                if name != "r":
                    yield Note(beat, float(length or 1), pitch_of(name))
                beat += float(length or 1)
            if beat != (bar + 1) * self.beats_per_bar:
                raise ValueError(f"'{words.strip()}' does not fill a bar of {self.beats_per_bar} beats")

    def held_chords(self, lowest: str, bars: range) -> Iterator[Note]:
        for bar in bars:
            for pitch in self.chords[bar].tones(lowest):
                yield Note(bar * self.beats_per_bar, self.beats_per_bar, pitch)

    def broken_chords(self, lowest: str, pattern: Sequence[int | None], bars: range) -> Iterator[Note]:
        """`pattern` spreads evenly over a bar, and counts the chord's tones upwards."""
        beats = self.beats_per_bar / len(pattern)
        for bar in bars:
            tones = self.chords[bar].tones(lowest, octaves=2)
            for place, index in enumerate(pattern):
                if index is not None:
                    yield Note(bar * self.beats_per_bar + place * beats, beats, tones[index])

    def bass_line(self, rhythm: Sequence[float], bars: range) -> Iterator[Note]:
        for bar in bars:
            for place, beats in enumerate(rhythm):
                yield Note(bar * self.beats_per_bar + sum(rhythm[:place]), beats, self.chords[bar].bass())

    def play(self, instrument: Instrument, notes: Iterator[Note], volume: float, pan: float = 0.0) -> None:
        """`pan` runs from -1, left, to 1. No two notes are struck quite alike, and those on the beat are stronger."""
        for note in notes:
            signal = instrument(note.pitch, note.beats * self.beat_s)
            start = frames(note.beat * self.beat_s + self._hand.random() * 0.012)
            force = volume * (0.85 + 0.15 * self._hand.random()) * (1.0 if note.beat % 1 == 0 else 0.8)
            angle = (pan + 1) * math.pi / 4
            for side, share in zip(self._sides, (math.cos(angle), math.sin(angle))):
                add_into(side, signal, start, force * share)

    def as_loop(self, hall_s: float) -> Stereo:
        left, right = (looped(lambda dry: _in_hall(dry, hall_s, side), self._sides[side], hall_s * 2)
                       for side in (0, 1))
        return left, right

    def as_stinger(self, hall_s: float) -> Stereo:
        """Its last bar should be empty, for the notes to die away in."""
        left, right = (faded(_in_hall(self._sides[side], hall_s, side), 0, 0.7) for side in (0, 1))
        return left, right


def _in_hall(dry: Signal, hall_s: float, side: int) -> Signal:
    mixed = dry.copy()
    add_into(mixed, reverb(high_pass(dry, 220), hall_s, side), 0, 0.45)  # The bass stays dry, or it would boom.
    return mixed
