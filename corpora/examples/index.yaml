# The example scores, from the easiest to the hardest. They were encoded for this project by a language
# model, from memory, and were not proofread against an edition. Metronome marks are our own.
licence: The music is in the public domain, and these encodings are under the project's MIT licence.
scores:
  - file: ode-to-joy.abc
    title: Ode to Joy
    composer: Beethoven
    extent: five-finger arrangement
  - file: minuet-in-g.musicxml
    title: Minuet in G major
    composer: Petzold
    extent: complete
  - file: clementi-sonatina.musicxml
    title: Sonatina op. 36 no. 1, first movement
    composer: Clementi
    extent: excerpt, bars 1-15
  - file: prelude-in-c.mid
    title: Prelude in C major, BWV 846
    composer: J. S. Bach
    extent: complete
  - file: moonlight-finale.krn
    title: Moonlight Sonata, finale
    composer: Beethoven
    extent: excerpt, bars 1-9
