import numpy as np

from assessor.music.voices import predecessors, separate_voices

COSTS = {"leap_cost": 1.0, "gap_cost": 1.5, "held_cost": 6.0, "most_voices": 6}


def voices(*notes):
    onset, duration, pitch = np.array(notes).T
    return separate_voices(onset, duration, pitch, np.unique(onset, return_index=True)[1], **COSTS).tolist()


def test_notes_join_the_nearest_voice():
    assert voices((0, 1, 48), (0, 1, 72), (1, 1, 74), (2, 1, 50), (2, 1, 71)) == [0, 1, 1, 0, 1]


def test_a_note_left_over_starts_a_voice():
    assert voices((0, 1, 60), (1, 1, 55), (1, 1, 62), (1, 1, 67)) == [0, 1, 0, 2]


def test_a_held_voice_is_passed_over_for_a_free_one():
    assert voices((0, 4, 60), (0, 1, 67), (1, 1, 62)) == [0, 1, 1]


def test_predecessors_follow_each_voice():
    assert predecessors(np.array([0, 1, 1, 0, 1])).tolist() == [-1, -1, 1, 0, 2]
