# Written by `python -m tests.pinned.examples`.
{ode-to-joy.abc: Book 1, minuet-in-g.musicxml: Book 3, clementi-sonatina.musicxml: Book 3, prelude-in-c.mid: Book
    3, moonlight-finale.krn: Book 3, lesson-old.mid: Book 2, lesson-new.mid: Book 3}
