# The tempo taken for a score that has words but no metronome mark.
# Words are in lower case, without accents or punctuation. Speeds are quarter notes a minute in 4/4.
# Check a change with: python -m benchmarks.tempo_words ../shared/data

default: 100  # where there is nothing to go on

tempos:
  40: [larghissimo, adagissimo, lentissimo]
  44: [grave]
  46: [largo, breit, broadly]
  55: [adagio, adag]
  60: [lent, lentement, langsam, slow, slowly, larghetto, gravement]
  66: [lento, adagietto, getragen]
  74: [andante, andte, gehend, walking, allant]
  84: [andantino]
  94: [slow march, moderato, modto, modere, moderement, massig, maessig, moderate, moderately, medium, nicht schnell,
        nicht rasch, not fast, nicht zu langsam, sans lenteur, tempo giusto, comodo, commodo]
  100: [allegretto, alltto, allegramente]
  112: [animato, anime, bewegt, munter, mosso, gai, gaiement]
  132: [allegro, allo, vivamente, schnell, rasch, geschwind, geschwinde, lebhaft, hurtig, vite, rapide, fast, quick,
        quickly, lively, brisk, briskly]
  140: [vivace, vivo, vif, vivement]
  164: [presto, vivacissimo, allegrissimo]
  180: [prestissimo]

dances:
  56: [sarabande, sarabanda, saraband, funeral march, marche funebre, marcia funebre, trauermarsch, elegy,
       elegie, elegia]
  66: [nocturne, notturno, berceuse, lullaby, wiegenlied, cradle song, pavane, pavan, chorale, choral, hymn,
       siciliano, siciliana, sicilienne, reverie, traumerei, loure, aria, arietta, arioso, habanera]
  76: [fugue, fuga, fughetta, allemande, allemanda, romance, romanze, romanza, barcarolle, barcarole, gondellied, pastorale, air,
       chaconne, ciaccona, passacaglia, tango, serenade, canzonetta]
  84: [rag, ragtime, blues]
  92: [polonaise, polacca, invention, inventio, bolero]
  108: [march, marche, marcia, marsch, polka, musette, toccata, rondo, rondeau, courante, corrente]
  110: [mazurka, mazur, mazourka, minuet, menuet, menuetto, minuetto, menuett, minuett, gavotte, gavotta, hornpipe, ecossaise]
  130: [scherzo, scherzino, landler, german dance, deutscher tanz, bourree, bouree, rigaudon, anglaise,
        gigue, giga, jig, galop, passepied]
  150: [waltz, valse, walzer, vals, tarantella, tarantelle, saltarello, reel]

# Alone, these give the tempo. After a tempo word they move it a little (`coloured`).
characters:
  66: [sostenuto, mesto, doloroso, dolente, triste, traurig, sadly, solemn, feierlich, largamente, lugubre,
       religioso, funebre, calme, calmo, calm, ruhig]
  78: [tranquillo, tranquille, cantabile, espressivo, expressif, innig, zart, gently, tenderly, doucement,
       maestoso, pesante, dreamily, peacefully, affettuoso, amabile]
  96: [grazioso, gracieux, gracefully, semplice, einfach, flowing, fliessend]
  116: [con moto, scherzando, giocoso, leggiero, leger, lustig, frisch, frohlich, happily, cheerfully,
        merrily, playfully, brightly, risoluto, energico, deciso, decide]
  132: [agitato, agite, con brio, con fuoco, con spirito, spiritoso, brillante, appassionato, apassionato, impetuoso,
        feroce, furioso, veloce, sturmisch, feurig]
coloured: 0.25

# These raise a speed's ratio to the default to the power given.
intensifiers: [molto, assai, sehr, tres, very, ausserst, extremement]
intensified: 1.35
softeners: [non troppo, non tanto, non molto, poco, pochettino, nicht zu, etwas, ziemlich, un peu, assez,
            pas trop, not too, rather, fairly, a little, slightly, somewhat]
softened: 0.65

# The factor from 4/4 to another metre, at a `slow` speed and at a `fast` one. n is any other count.
slow: 52
fast: 150
metres:
  2/2: [1.3, 1.6]
  n/2: [1.4, 1.6]
  n/1: [2.5, 2.5]
  2/4: [0.82, 0.95]
  3/4: [0.97, 1.17]
  6/4: [1.5, 1.6]
  9/4: [1.5, 1.6]
  12/4: [1.5, 1.6]
  3/8: [0.75, 0.85]
  6/8: [0.85, 1.1]
  9/8: [1.0, 1.15]
  12/8: [1.1, 1.2]
  n/8: [0.7, 0.8]
  n/16: [0.55, 0.7]

# Short notes slow a tempo and long ones speed it up. A piece at the default speed usually has about
# `notes_a_second` onsets a second, and faster words raise that by `notes_power` of their ratio to it.
# The tempo is moved `notes_share` of the way to the one that would give that rate.
notes_a_second: 5.0
notes_power: 0.6
notes_share: 0.3

# In the course of a piece: a factor on the tempo in force, a return to the opening tempo, and the
# gradual changes, which are not applied.
steps:
  0.5: [doppio piu lento, half speed]
  0.8: [meno mosso, piu lento, meno allegro, meno vivo, meno presto, piu largo, piu adagio, piu tranquillo,
        langsamer, ruhiger, plus lent, moins vite, moins anime, slower]
  1: [a tempo, in tempo, au mouvement, au mouvt, im tempo, im zeitmass, istesso tempo, listesso tempo,
      lo stesso tempo, meme mouvement]
  1.2: [piu mosso, piu allegro, piu vivo, piu presto, piu animato, piu moto, piu vivace, meno lento,
        schneller, rascher, lebhafter, bewegter, plus vite, plus anime, plus vif, moins lent, faster]
  2: [doppio movimento, double time, doppelt so schnell]
first_tempo: [tempo i, tempo 1, tempo 1o, tempo io, tempo imo, tempo 1mo, tempo primo, primo tempo, 1o tempo,
              1er mouvement, 1er mouvt, premier mouvement, erstes tempo, erstes zeitmass, first tempo, come prima]
gradual: [poco a poco, peu a peu, nach und nach, sempre, immer, gradually, de plus en plus, d c, da capo,
          d s, dal segno, attacca, segue]
