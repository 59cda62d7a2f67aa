# The differences from classical are set by convention: only the n-grams are fitted to this style.
version: 4
extends: classical
description: Bach, Scarlatti and their time, with a steady pulse and many ornaments

pitch:
  table: baroque             # counted in Bach, Scarlatti, Couperin and others

rhythm:
  ratios: [1:8, 1:4, 1:3, 1:2, 1:1, 2:1, 3:1, 4:1, 6:1, 8:1]  # 1:8 for the short note after a double dot
  local_gaps: 16             # the pulse is expected to hold for longer

phrases:
  phrase_slack: 0.04         # phrases run on with little slowing,
  section_slack: 0.25        # and the cadence of a section is broadened

rubato:
  allowance: 3.5             # less room for free timing

ornaments:
  rules:
    trill:
      slowest_seconds: 0.17  # trills are often measured, and so slower
    mordent:
      slowest_seconds: 0.15
      quicker_by: 1.1
