version: 1
extends: classical
description: A child that changes something in every section
shortest: {velocities: 60}
chords: {together_seconds: 0.012, rolled_seconds: 0.02, widest_seconds: 0.025}
tempo: {worst_misfit: 0.1}
voices: {held_cost: 0, gap_cost: 9}
pitch: {table: baroque, threshold: 0.002}
slips:
  base: -5
  cues: {clash: 2.5}
rhythm:
  ratios: [1:3, 1:2, 2:3, 1:1, 2:1, 3:1, 4:1]
  tolerance: 0.09
phrases:
  rules: {leap: 1.5}
  phrase_slack: 0.4
rubato: {swell: [0.5, 3]}
ornaments:
  widest_step: 4
  rules:
    trill: null
    mordent: {slowest_seconds: 0.32, quicker_by: 1.01}
    slide: {shapes: [up up up], slowest_seconds: 0.32, quicker_by: 1.01, complexity: 2}
continuity:
  silent_seconds: [0.5, 0.9]
  restart_chords: [2, 4]
score: {slight: 0.6, tempo_chords: 3, rhythm_ratio: 1.15, rhythm_seconds: 0.05, hesitation_ratio: 1.6}
trouble:
  threshold: 1.4
  weights: {drag: null, wrong: 1.5}
comparison: {differs: [1.05, 1.3], fluent_pace: 3}
verdict:
  same_within: 1.5
  without_score:
    terms:
      breaks: {weight: 4, scale: 0.05}
      speed: null
      unsteadiness: {weight: 1, scale: 0.05}
  with_score:
    noise: 3
    terms:
      wrong_notes: {free: 0}
      hands_apart: {weight: 0.8, scale: 0.01}
