# Written by `assess grammar fit`. It lists only what differs from the grammar that it extends.
version: 1
extends: objective-ear
verdict:
  tree:
    accuracy: 1
    rules:
      - {when: ["tempo <= -0.02704", "error_group_rate <= -0.005208"], then: same}
      - {when: ["tempo <= -35.98", "error_group_rate > -0.005208"], then: worse}
      - {when: ["tempo <= -18", "error_group_rate > -0.005208", "tempo > -35.98"], then: same}
      - {when: ["tempo <= -0.02704", "error_group_rate > -0.005208", "tempo > -18"], then: worse}
      - {when: ["tempo > -0.02704", "tempo <= 0.02704"], then: same}
      - {when: ["tempo > 0.02704", "pitch_error_rate <= 0.005208", "tempo <= 18"], then: better}
      - {when: ["tempo > 18", "pitch_error_rate <= 0.005208", "tempo <= 35.98"], then: same}
      - {when: ["tempo > 35.98", "pitch_error_rate <= 0.005208"], then: better}
      - {when: ["tempo > 0.02704", "pitch_error_rate > 0.005208"], then: same}
