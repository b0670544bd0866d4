"""The stock music: three loops and three stingers."""

from instruments import bass, bell, flute, harp, strings
from score import Score
from signals import Stereo


def meadow() -> Stereo:
    """For walking in daylight. G major: a tune, the same with a full close, and an answer on the celesta."""
    score = Score(100, 4, "G D/F# Em C G/B C Am7 D | G D/F# Em C G/B Am7 D G | Em C G Bm C Am7 Dsus4 D")
    tune = """B4 D5 G5:1.5 F#5:.5 | E5:.5 D5:1.5 A4:2 | G4 B4 E5:1.5 D5:.5 | C5:.5 B4:.5 G4:2 r |
              B4 D5 G5 A5 | G5:1.5 E5:.5 C5:2 | E5 C5 A4 B4:.5 C5:.5 | A4:3 r |
              B4 D5 G5:1.5 F#5:.5 | E5:.5 D5:1.5 A5:2 | G5 F#5:.5 E5:.5 B4:1.5 D5:.5 | E5:3 r |
              D5 G5 B5 A5:.5 G5:.5 | E5:1.5 G5:.5 C5:2 | D5 E5 F#5:1.5 A5:.5 | G5:3 r"""
    answer = """r E5:.5 F#5:.5 G5 B5 | G5:1.5 E5:.5 E5:2 | r D5:.5 E5:.5 D5 B4 | F#5:1.5 D5:.5 B4:2 |
                r C5:.5 D5:.5 E5 G5 | A5:1.5 G5:.5 E5:2 | G5:2 D5:2 | F#5:1.5 E5:.5 D5 A4"""
    score.play(flute, score.tune(0, tune), 0.5, pan=0.15)
    score.play(bell, score.tune(16, answer), 0.75, pan=0.3)
    score.play(harp, score.broken_chords("F#3", (0, 1, 2, 3, 2, 1, 2, 1), range(16)), 0.36, pan=-0.4)
    score.play(harp, score.broken_chords("F#3", (0, None, 2, 1, None, 2, 3, None), range(16, 24)), 0.36, pan=-0.4)
    score.play(strings, score.held_chords("G3", range(8, 24)), 0.17, pan=0.2)
    score.play(bass, score.bass_line((2.5, 1.5), range(24)), 0.45)
    return score.as_loop(hall_s=1.9)


def hearth() -> Stereo:
    """For a title screen. A slow waltz in F major, which borrows one minor chord at its height."""
    score = Score(92, 3, "F Am Bb F Dm Gm7 Csus4 C | F Am Bb Bbm F/C Gm7 C7 F | Dm Am Bb F Gm7 Dm Bb C7")
    tune = """A4 C5 F5 | E5:2 C5 | D5 F5 Bb5 | A5:3 | A5 F5 D5 | Bb4 D5 F5 | G5:2 F5 | E5:3 |
              A4 C5 F5 | E5:1.5 A5:.5 C6 | D6:2 Bb5 | Db6:2 Bb5 | A5:1.5 G5:.5 F5 | D5 G5 Bb5 | G5:1.5 F5:.5 E5 |
              F5:3"""
    bridge = "D5:2 F5 | E5:2 A4 | Bb4 D5 F5 | C5:3 | Bb4:2 D5 | A4:2 F4 | F4 Bb4 D5 | C5:2 Bb4"
    score.play(bell, score.tune(0, tune), 0.75, pan=0.2)
    score.play(flute, score.tune(16, bridge), 0.48, pan=0.15)
    score.play(harp, score.broken_chords("E3", (None, None, 1, None, 2, None), range(8)), 0.38, pan=-0.4)
    score.play(harp, score.broken_chords("E3", (0, 1, 2, 3, 2, 1), range(8, 24)), 0.33, pan=-0.4)
    score.play(strings, score.held_chords("A3", range(24)), 0.15, pan=0.1)
    score.play(bass, score.bass_line((3,), range(24)), 0.45)
    return score.as_loop(hall_s=2.3)


def hollow() -> Stereo:
    """For caves and night. D minor, over a bass that steps downwards."""
    score = Score(66, 4, "Dm Dm/C Bbmaj7 Am Gm7 Dm/F Asus4 A | Bbmaj7 Gm7 Asus4 A")
    tune = "A4:2 D5 E5 | F5:4 | D5 F5 A5:2 | E5:4 | D5:2 Bb4 G4 | A4:4 | D5:2 E5:2 | C#5:4"
    close = "F4:2 A4 F4 | G4:1.5 F4:.5 D4:2 | E4:2 D4:2 | C#4:3 r"
    score.play(bell, score.tune(0, tune), 0.55, pan=0.3)
    score.play(flute, score.tune(8, close), 0.4, pan=0.2)
    score.play(harp, score.broken_chords("D3", (None, 0, 2, 3, None, None, 1, None), range(12)), 0.3, pan=-0.45)
    score.play(strings, score.held_chords("F3", range(12)), 0.18)
    score.play(bass, score.bass_line((4,), range(12)), 0.45)
    return score.as_loop(hall_s=3.4)


def win() -> Stereo:
    score = Score(132, 3, "C D G G")
    tune = "E5:.5 G5:.5 C6:1.5 B5:.5 | A5:.5 F#5:.5 A5 D6 | B5:3"
    score.play(flute, score.tune(0, tune), 0.45, pan=0.15)
    score.play(bell, score.tune(0, tune), 0.5, pan=0.3)
    score.play(harp, score.broken_chords("G3", (0, 1, 2, 3, 4, 5), range(3)), 0.4, pan=-0.4)
    score.play(strings, score.held_chords("G3", range(3)), 0.2)
    score.play(bass, score.bass_line((3,), range(3)), 0.5)
    return score.as_stinger(hall_s=1.6)


def lose() -> Stereo:
    score = Score(100, 2, "Am B Em Em")
    score.play(flute, score.tune(0, "C5 A4 | F#4 D#4 | E4:2"), 0.55, pan=0.15)
    score.play(harp, score.broken_chords("E3", (2, 1, 0, None), range(3)), 0.35, pan=-0.4)
    score.play(strings, score.held_chords("D3", range(3)), 0.2)
    score.play(bass, score.bass_line((2,), range(3)), 0.55)
    return score.as_stinger(hall_s=1.8)


def checkpoint() -> Stereo:
    """Only fourths and fifths, so that it sits on any of the three loops."""
    score = Score(240, 4, "Dsus4 Dsus4")
    score.play(bell, score.tune(0, "D5:.5 A5:.5 D6:.5 r:2.5"), 0.6, pan=0.2)
    score.play(harp, score.tune(0, "D4:.5 A4:.5 r:3"), 0.4, pan=-0.3)
    return score.as_stinger(hall_s=1.4)
