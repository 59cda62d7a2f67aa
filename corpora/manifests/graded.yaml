# The data set in the folder data/graded. None of its files is part of this project.
contents: >-
  835 works in kern, MusicXML and LilyPond's MIDI: 370 with a Henle level (1-9) and 714 with an
  exam-syllabus level (0-10). The levels are their publishers'. Each join of a level to a score is
  model-matched.
use: >-
  Fitting and evaluating rubrics. Its Haydn, Mozart, Beethoven and Bach also train the n-grams.
sources:
  - repository: PRamoneda/rubricnet
    commit: "c1360e54c433"
    licence: None stated
    credit: "Henle levels: G. Henle Verlag (Rolf Koenen), as collected by Ramoneda, Jeong, Eremenko, Tamer, Miron and Serra (2024)"
  - repository: PRamoneda/bsc-difficulty
    commit: "04f947bb684d"
    licence: None stated in the repository
    credit: "Syllabus levels: pianosyllabus.com, as collected by Ramoneda, Lee, Jeong, Valero-Mas and Serra (2025)"
  - repository: CPJKU/asap-dataset
    commit: "4097b45757be"
    licence: CC BY-NC-SA 4.0
    credit: "Scores: F. Foscarin et al. (ASAP); S. Peter et al. (nASAP)"
    files: {from: '((\w+)/.+)/xml_score\.musicxml', to: 'scores/asap/{1}.mxl', composer: '{2}'}
  - repository: DCMLab/bach_en_fr_suites
    commit: "9cd6d362ed82"
    licence: CC BY-NC-SA 4.0
    credit: "Scores: Digital and Cognitive Musicology Lab, EPFL (J. Hentschel et al.)"
    files: {from: 'MS3/(.+)\.mscx', to: 'scores/dcml-bach-en-fr-suites/{1}.mscx', composer: Bach}
  - repository: DCMLab/bartok_bagatelles
    commit: "c6221f6ecb4d"
    licence: CC BY-NC-SA 4.0
    credit: "Scores: Digital and Cognitive Musicology Lab, EPFL (J. Hentschel et al.)"
    files: {from: 'MS3/(.+)\.mscx', to: 'scores/dcml-bartok-bagatelles/{1}.mscx', composer: Bartok}
  - repository: DCMLab/chopin_mazurkas
    commit: "5931135e6149"
    licence: CC BY-NC-SA 4.0
    credit: "Scores: Digital and Cognitive Musicology Lab, EPFL (J. Hentschel et al.)"
    files: {from: 'MS3/(.+)\.mscx', to: 'scores/dcml-chopin-mazurkas/{1}.mscx', composer: Chopin}
  - repository: DCMLab/debussy_childrens_corner
    commit: "f4bf168540a3"
    licence: CC BY-NC-SA 4.0
    credit: "Scores: Digital and Cognitive Musicology Lab, EPFL (J. Hentschel et al.)"
    files: {from: 'MS3/(.+)\.mscx', to: 'scores/dcml-debussy-childrens-corner/{1}.mscx', composer: Debussy}
  - repository: DCMLab/debussy_deux_arabesques
    commit: "acf40ce6ec0d"
    licence: CC BY-NC-SA 4.0
    credit: "Scores: Digital and Cognitive Musicology Lab, EPFL (J. Hentschel et al.)"
    files: {from: 'MS3/(.+)\.mscx', to: 'scores/dcml-debussy-deux-arabesques/{1}.mscx', composer: Debussy}
  - repository: DCMLab/debussy_estampes
    commit: "7fff184fb6a2"
    licence: CC BY-NC-SA 4.0
    credit: "Scores: Digital and Cognitive Musicology Lab, EPFL (J. Hentschel et al.)"
    files: {from: 'MS3/(.+)\.mscx', to: 'scores/dcml-debussy-estampes/{1}.mscx', composer: Debussy}
  - repository: DCMLab/debussy_etudes
    commit: "02e6b0610351"
    licence: CC BY-NC-SA 4.0
    credit: "Scores: Digital and Cognitive Musicology Lab, EPFL (J. Hentschel et al.)"
    files: {from: 'MS3/(.+)\.mscx', to: 'scores/dcml-debussy-etudes/{1}.mscx', composer: Debussy}
  - repository: DCMLab/debussy_images
    commit: "e9be32a9a747"
    licence: CC BY-NC-SA 4.0
    credit: "Scores: Digital and Cognitive Musicology Lab, EPFL (J. Hentschel et al.)"
    files: {from: 'MS3/(.+)\.mscx', to: 'scores/dcml-debussy-images/{1}.mscx', composer: Debussy}
  - repository: DCMLab/debussy_other_piano_pieces
    commit: "74224fd3979d"
    licence: CC BY-NC-SA 4.0
    credit: "Scores: Digital and Cognitive Musicology Lab, EPFL (J. Hentschel et al.)"
    files: {from: 'MS3/(.+)\.mscx', to: 'scores/dcml-debussy-other-piano-pieces/{1}.mscx', composer: Debussy}
  - repository: DCMLab/debussy_pour_le_piano
    commit: "d288cbf3b548"
    licence: CC BY-NC-SA 4.0
    credit: "Scores: Digital and Cognitive Musicology Lab, EPFL (J. Hentschel et al.)"
    files: {from: 'MS3/(.+)\.mscx', to: 'scores/dcml-debussy-pour-le-piano/{1}.mscx', composer: Debussy}
  - repository: DCMLab/debussy_preludes
    commit: "1d3d5d2fad9b"
    licence: CC BY-NC-SA 4.0
    credit: "Scores: Digital and Cognitive Musicology Lab, EPFL (J. Hentschel et al.)"
    files: {from: 'MS3/(.+)\.mscx', to: 'scores/dcml-debussy-preludes/{1}.mscx', composer: Debussy}
  - repository: DCMLab/debussy_suite_bergamasque
    commit: "322ece590e53"
    licence: CC BY-NC-SA 4.0
    credit: "Scores: Digital and Cognitive Musicology Lab, EPFL (J. Hentschel et al.)"
    files: {from: 'MS3/(.+)\.mscx', to: 'scores/dcml-debussy-suite-bergamasque/{1}.mscx', composer: Debussy}
  - repository: DCMLab/grieg_lyric_pieces
    commit: "91a304563521"
    licence: CC BY-NC-SA 4.0
    credit: "Scores: Digital and Cognitive Musicology Lab, EPFL (J. Hentschel et al.)"
    files: {from: 'MS3/(.+)\.mscx', to: 'scores/dcml-grieg-lyric-pieces/{1}.mscx', composer: Grieg}
  - repository: DCMLab/liszt_pelerinage
    commit: "f1cfd308adba"
    licence: CC BY-NC-SA 4.0
    credit: "Scores: Digital and Cognitive Musicology Lab, EPFL (J. Hentschel et al.)"
    files: {from: 'MS3/(.+)\.mscx', to: 'scores/dcml-liszt-pelerinage/{1}.mscx', composer: Liszt}
  - repository: DCMLab/medtner_tales
    commit: "1d2e58ba8d32"
    licence: CC BY-NC-SA 4.0
    credit: "Scores: Digital and Cognitive Musicology Lab, EPFL (J. Hentschel et al.)"
    files: {from: 'MS3/(.+)\.mscx', to: 'scores/dcml-medtner-tales/{1}.mscx', composer: Medtner}
  - repository: DCMLab/ravel_piano
    commit: "5a97ccee5383"
    licence: CC BY-NC-SA 4.0
    credit: "Scores: Digital and Cognitive Musicology Lab, EPFL (J. Hentschel et al.)"
    files: {from: 'MS3/(.+)\.mscx', to: 'scores/dcml-ravel-piano/{1}.mscx', composer: Ravel}
  - repository: DCMLab/scarlatti_sonatas
    commit: "7750a6086db6"
    licence: CC BY-NC-SA 4.0
    credit: "Scores: Digital and Cognitive Musicology Lab, EPFL (J. Hentschel et al.)"
    files: {from: 'MS3/(.+)\.mscx', to: 'scores/dcml-scarlatti-sonatas/{1}.mscx', composer: Scarlatti}
  - repository: DCMLab/schumann_kinderszenen
    commit: "ee929c1556bc"
    licence: CC BY-NC-SA 4.0
    credit: "Scores: Digital and Cognitive Musicology Lab, EPFL (J. Hentschel et al.)"
    files: {from: 'MS3/(.+)\.mscx', to: 'scores/dcml-schumann-kinderszenen/{1}.mscx', composer: Schumann}
  - repository: DCMLab/tchaikovsky_seasons
    commit: "5af15033c5f9"
    licence: CC BY-NC-SA 4.0
    credit: "Scores: Digital and Cognitive Musicology Lab, EPFL (J. Hentschel et al.)"
    files: {from: 'MS3/(.+)\.mscx', to: 'scores/dcml-tchaikovsky-seasons/{1}.mscx', composer: Tchaikovsky}
  - repository: MutopiaProject/MutopiaProject
    commit: "2144afd6f52d"
    licence: "Per file, in files.csv: public domain, CC BY or CC BY-SA"
    credit: "Scores: Mutopia Project; each typesetter is in files.csv"
  - repository: craigsapp/beethoven-piano-sonatas
    commit: "2d6627b8a2b0"
    licence: None stated
    credit: "Scores: Craig Stuart Sapp"
    files: {from: 'kern/(.+)\.krn', to: 'scores/sapp-beethoven/{1}.krn', composer: Beethoven}
  - repository: craigsapp/chopin-mazurkas
    commit: "fc3a8fb6cba7"
    licence: None stated
    credit: "Scores: Craig Stuart Sapp"
    files: {from: 'kern/(.+)\.krn', to: 'scores/sapp-chopin/{1}.krn', composer: Chopin}
  - repository: craigsapp/chopin-preludes
    commit: "f8fb01f09d71"
    licence: "None stated; files say \"Copyright 2008 by Craig Stuart Sapp\""
    credit: "Scores: Craig Stuart Sapp"
    files: {from: 'kern/(.+)\.krn', to: 'scores/sapp-chopin/{1}.krn', composer: Chopin}
  - repository: craigsapp/haydn-piano-sonatas
    commit: "299abc8f11ee"
    licence: CC BY-NC-SA 4.0
    credit: "Scores: Craig Stuart Sapp"
    files: {from: 'kern/(.+)\.krn', to: 'scores/sapp-haydn/{1}.krn', composer: Haydn}
  - repository: craigsapp/joplin
    commit: "ad0840eb97e8"
    licence: CC BY-NC-SA 4.0
    credit: "Scores: Craig Stuart Sapp"
    files: {from: 'kern/(.+)\.krn', to: 'scores/sapp-joplin/{1}.krn', composer: Joplin}
  - repository: craigsapp/mozart-piano-sonatas
    commit: "0f1f49d91449"
    licence: CC BY-NC-SA 4.0
    credit: "Scores: Craig Stuart Sapp"
    files: {from: 'kern/(?!sonata11-1)(.+)\.krn', to: 'scores/sapp-mozart/{1}.krn', composer: Mozart}
  - repository: craigsapp/scarlatti-keyboard-sonatas
    commit: "8f5e5a3fb725"
    licence: CC BY-NC-SA 4.0
    credit: "Scores: Craig Stuart Sapp"
    files: {from: 'kern/(.+)\.krn', to: 'scores/sapp-scarlatti/{1}.krn', composer: Scarlatti}
  - repository: craigsapp/scriabin
    commit: "7daa1136a4ed"
    licence: None stated
    credit: "Scores: B. J. Bell and J. Albrecht (Mysterium corpus); CCARH"
    files: {from: '(\w+/[^/]+)\.krn', to: 'scores/mysterium-scriabin/{1}.krn', composer: Scriabin}
  - repository: humdrum-tools/bach-wtc
    commit: "0b4f4d84b90b"
    licence: "None stated; files say \"Rights to all derivative editions reserved\""
    credit: "Scores: CCARH, W. Hewlett, D. Huron"
    files: {from: 'kern/(.+)\.krn', to: 'scores/humdrum-bach/{1}.krn', composer: Bach}
  - repository: humdrum-tools/inventions
    commit: "93183f6fdb9a"
    licence: "None stated; files say \"Rights to all derivative electronic formats reserved\""
    credit: "Scores: David Huron"
    files: {from: 'kern/(.+)\.krn', to: 'scores/humdrum-bach/{1}.krn', composer: Bach}
  - repository: jcdevaney/TAVERN
    commit: "7cc65dc53656"
    licence: CC BY-SA 4.0
    credit: "Scores: J. Devaney, C. Arthur, N. Condit-Schultz, K. Nisula"
    files: {from: '(Mozart|Beethoven)/\w+/Krn/([A-Za-z]+\d+)\.krn', to: 'scores/tavern/{2}.krn', composer: '{1}'}
  - repository: ksnortum/scarlatti-sonatas-k101-k110
    commit: "2252925eb3f5"
    licence: CC BY-SA 4.0
    credit: "Scores: Knute Snortum"
  - repository: ksnortum/scarlatti-sonatas-k141-k150
    commit: "16e6bf0b118a"
    licence: CC BY-SA 4.0
    credit: "Scores: Knute Snortum"
  - repository: ksnortum/scarlatti-sonatas-k151-k160
    commit: "aeb3a3fbf7fa"
    licence: CC BY-SA 4.0
    credit: "Scores: Knute Snortum"
  - repository: madrisan/open-scores
    commit: "6c0ae01371cb"
    licence: CC BY-NC-SA 4.0
    credit: "Scores: Davide Madrisan"
  - repository: musetrainer/library
    commit: "9128876f6164"
    licence: "No licence file; README says \"public domain\""
    credit: "Scores: MuseTrainer and the MuseScore typesetters"
    files: {from: 'scores/(.+)\.mxl', to: 'scores/musetrainer/{1}.mxl'}
  - repository: nathanaelmeister/Koehler_Louis_-_Op_190_-_The_Very_Easiest_Studies
    commit: "65b0ed872ffc"
    licence: "No licence; files say \"© Heart & Trust Music Engraving\" and \"Educational copying welcome\""
    credit: "Scores: Nathanael Meister"
  - repository: nathanaelmeister/Piano_-_First_two_hand_exercises
    commit: "2e3550b4a4a7"
    licence: "No licence; files say \"© Heart & Trust Music Engraving\""
    credit: "Scores: Nathanael Meister"
  - repository: pl-wnifc/humdrum-chopin-first-editions
    commit: "95dfb105c166"
    licence: CC BY 4.0
    credit: "Scores: The Fryderyk Chopin Institute"
    files: {from: 'kern/(?!010-.*-003)(.+)\.krn', to: 'scores/nifc-chopin/{1}.krn', composer: Chopin}
  - repository: rdj/music
    commit: "0e01cd507c5e"
    licence: None stated
    credit: "Scores: Ryan D Johnson"
layout:  # each file or folder, with its main columns
  index.csv: [id, composer, title, scale, level, files, group]
  files.csv: []
notes: >-
  A row is one work on one scale, henle or psyllabus. `files` joins its movements with semicolons.
  Keep a `group` in one fold. files.csv has each score's repository, commit and own rights line.
gaps: >-  # in what `python -m refit.data` can build
  No levels and no LilyPond scores, and all of the other scores in place of our choice: the joins of levels to scores
  are model-made and no source holds them.
