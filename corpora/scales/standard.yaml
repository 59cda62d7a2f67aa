# What `assess scales` recognises, and what it raises. docs/designers/grammars.md explains the format.
# A gap is the time from one note to the next. Speeds are crotchets a minute, with the notes as quavers.
version: 1

patterns:                    # where two fit equally well, the earlier names the scale
  major: {scale: MajorScale, fingering: major, speeds: scales, also: [""]}
  harmonic minor: {scale: HarmonicMinorScale, keys: minor, fingering: harmonic, speeds: scales, also: [minor, harmonic]}
  melodic minor:
    {scale: MelodicMinorScale, keys: minor, fingering: melodic, fingering_down: natural, speeds: scales, also: [minor, melodic]}
  natural minor: {scale: MinorScale, keys: minor, fingering: natural, speeds: scales, also: [minor]}
  chromatic: {scale: ChromaticScale, speeds: scales}
  major arpeggio: {scale: MajorScale, degrees: [1, 3, 5], fingering: major arpeggio, speeds: arpeggios, also: [arpeggio]}
  minor arpeggio: {scale: MinorScale, degrees: [1, 3, 5], keys: minor, fingering: minor arpeggio, speeds: arpeggios}
  dominant seventh: {intervals: [P1, M3, P5, m7], speeds: arpeggios, also: [dominant seventh arpeggio]}
  diminished seventh: {intervals: [P1, m3, d5, d7], keys: minor, speeds: arpeggios, also: [diminished seventh arpeggio]}
  major broken chord:
    scale: MajorScale
    degrees: [1, 3, 5]
    groups: [3, 4]
    figures: [[1, 2, 3, 2, 3, 4, 3, 4, 5, 4, 5, 4, 3, 4, 3, 2, 3, 2, 1, 3]]
    also: [broken chord]
  minor broken chord:
    scale: MinorScale
    degrees: [1, 3, 5]
    keys: minor
    groups: [3, 4]
    figures: [[1, 2, 3, 2, 3, 4, 3, 4, 5, 4, 5, 4, 3, 4, 3, 2, 3, 2, 1, 3]]
  major five-finger exercise:
    {scale: MajorScale, figures: [[1, 2, 3, 4, 5, 4, 3, 2, 1], [5, 4, 3, 2, 1, 2, 3, 4, 5]], also: [five-finger exercise]}
  minor five-finger exercise:
    {scale: MinorScale, keys: minor, figures: [[1, 2, 3, 4, 5, 4, 3, 2, 1], [5, 4, 3, 2, 1, 2, 3, 4, 5]]}

keys:                        # how keynotes are spelt
  major: C Db D Eb E F F# G Ab A Bb B
  minor: C C# D Eb E F F# G G# A Bb B

fingerings:                  # by keynote: which notes of the pattern take the thumb, counting from 1
  major:
    right: {C G D A E B: [1, 4], F: [1, 5], Bb: [2, 5], Eb: [2, 6], Ab: [3, 6], Db: [3, 7], F#: [4, 7]}
    left: {C G D A E F: [1, 5], B: [1, 4], Bb Eb Ab Db: [3, 7], F#: [4, 7]}
  harmonic:
    right: {C G D A E B: [1, 4], F: [1, 5], Bb: [2, 5], Eb: [2, 6], F# C# G#: [3, 6]}
    left: {C G D A E F: [1, 5], B: [1, 4], Bb: [2, 5], Eb: [2, 6], C# G#: [3, 7], F#: [4, 7]}
  melodic:
    right: {C G D A E B: [1, 4], F: [1, 5], Bb: [2, 5], Eb: [2, 6], G#: [3, 6], F# C#: [3, 7]}
    left: {C G D A E F: [1, 5], B: [1, 4], Bb: [2, 5], Eb: [2, 6], C# G#: [3, 7], F#: [4, 7]}
  natural:
    right: {C G D A E B: [1, 4], F: [1, 5], Bb: [2, 5], Eb: [2, 6], F# C# G#: [3, 6]}
    left: {C G D A E F: [1, 5], B: [1, 4], Bb: [2, 5], Eb: [2, 6], G#: [3, 6], C#: [3, 7], F#: [4, 7]}
  major arpeggio:
    right: {C G D A E B F F#: [1], Bb Eb Ab Db: [2]}
    left: {C G D A E B F F#: [1], Bb Eb Ab Db: [2]}
  minor arpeggio:
    right: {C G D A E B F Eb: [1], F# C# G#: [2], Bb: [3]}
    left: {C G D A E B F Eb: [1], F# C# G#: [2], Bb: [3]}

speeds:                      # unofficial: from others' notes on the syllabuses, which do not give every grade
  scales:
    ABRSM 2025-26: {Initial: 54, Grade 1: 60, Grade 4: 100, Grade 5: 120, Grade 8: 176}
    Trinity 2023:
      {Initial: 60, Grade 1: 70, Grade 2: 80, Grade 3: 90, Grade 4: 100, Grade 5: 110, Grade 6: 120, Grade 7: 130, Grade 8: 140}
  arpeggios:
    ABRSM 2025-26: {Initial: 52, Grade 4: 80, Grade 5: 88, Grade 8: 132}

hands:
  chord_seconds: 0.04        # three keys struck within this time, none beside another, are a chord
  beside_semitones: 2        # a key this near to another is beside it: a slip, or a wrong note for it
  step_semitones: 5          # the widest step of an arpeggio
  together: 0.35             # notes further apart than that are one in each hand if within this share of a gap,
  close_together: 0.12       # and nearer ones if within this share

finding:
  most_octaves: 5
  most_times: 8              # that a figure is repeated without a break
  wrong: 1.2                 # what each fault costs, where a note of the pattern earns 1
  wrong_again: 0.5           # the same one, in any octave
  missed: 2.0
  missed_next: 1.5           # each further one in a row
  missed_turn: 1.0           # on top of that, for the note on which it turns
  passed_over: 0.7           # a note just before the scale that is left out of it
  extra: 1.0
  restart: 1.8
  finished: 0.5              # earned by reaching the last note
  margin: 4.0                # readings that cost this much more than the best are dropped
  give_up: 6.0               # a pattern is dropped when it has cost this much
  give_up_notes: 8           # in this many notes,
  most_cost: 0.36            # or this much for each note of the whole,
  most_figure_cost: 0.2      # or of a broken chord or figure, which more things resemble
  least_moves: 0.45          # a pattern is tried only if this share of its moves on the way out are played,
  least_figure_moves: 0.7    # or this share of a broken chord's or figure's
  most_between: 4            # a line ends where more notes than this come between two of its own
  silence_seconds: 8.0       # no scale goes on after a silence this long
  rest_gaps: 4.0             # nor a repeated figure after a rest of this many gaps
  apart_gaps: 2.0            # a scale stands apart if this many gaps pass before and after it
  apart_notes: 25            # among other music, a scale must be whole, stand apart and have this many notes,
  practice_share: 0.5        # unless scales make up this share of the take
  onward_share: 0.75         # `review` looks for scales if this share of steps go on in the same direction

judging:
  least_gaps: 5              # with fewer, timing is not judged
  brushed_seconds: 0.06      # an added note shorter than this counts as half a slip
  least_trust: 0.75          # loudness, releases and pedal are judged only if the recording shows them this well
  standard_errors: 3.5       # a bump at the thumb must stand this far out of the other notes' scatter,
  lone_errors: 3.0           # and a single bump this far
  alike_share: 0.7           # a bump this share of the worst is named with it,
  most_bumps: 2              # up to this many; more are unevenness
  jitter_seconds: 0.015      # unevenness under this is not heard
  stop_seconds: 0.25         # nor is a shorter wait a stop
  break_seconds: 0.045       # the legato breaks if no key is down for this long,
  break_share: 0.15          # and for this share of the gap;
  held_share: 0.8            # a key that stays down for this share of the next note blurs it
  guide_share: 0.97          # this share of a guide speed reaches it
  most: 4                    # pieces of advice for one scale

habits:                      # each is raised from `least`, in its own unit; a weight of 0 never raises it
  not_asked: {least: 1, weight: 120}
  wrong_notes: {least: 1, weight: 100}
  slips: {least: 1, weight: 60}              # notes left out or added
  unfinished: {least: 1, weight: 30}         # notes short of the end, having turned back
  restarts: {least: 1, weight: 55}
  stops: {least: 1.0, weight: 50}            # a gap is longer than those around it by this share
  thumb_late: {least: 0.15, weight: 45}      # the gaps where the thumb passes are, typically
  bump: {least: 0.42, weight: 25}            # one gap is
  thumb_accent: {least: 10, weight: 35}      # the thumb's notes are louder by this much velocity
  uneven: {least: 0.14, weight: 40}          # the gaps' standard deviation, as a share of their length
  drift: {least: 0.2, weight: 30}            # the change of tempo from start to end
  uneven_tone: {least: 12, weight: 25}       # the standard deviation of velocity about its course
  apart: {least: 0.035, weight: 40}          # the median seconds between the hands
  balance: {least: 15, weight: 20}           # one hand is louder by this much velocity
  detached: {least: 0.4, weight: 22}         # the share of notes that are not joined
  thumb_break: {least: 0.6, weight: 24}      # the share of thumb passes that are not, less that of other notes
  blurred: {least: 0.3, weight: 22}          # the share of notes that are held through the next
  not_staccato: {least: 0.4, weight: 22}     # the share of notes that are joined, where staccato was asked for
  pedal: {least: 0.5, weight: 20}            # the share of notes under the pedal
