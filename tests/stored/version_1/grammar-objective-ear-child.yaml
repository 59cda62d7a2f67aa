version: 1
extends: objective-ear
pitch: {threshold: 0.004}
rhythm: {powers: 2, tolerance: 0.08}
trouble: {threshold: 3}
verdict:
  tree:
    accuracy: 0.7
    rules:
      - {when: ["tempo > 4.2"], then: worse}
      - {when: ["tempo <= -4.2", "ornament_rate <= 0.5"], then: better}
      - {when: ["tempo <= 4.2"], then: same}
