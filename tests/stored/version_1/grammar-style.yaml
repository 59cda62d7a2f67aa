# Written by `assess grammar fit`. It lists only what differs from the grammar that it extends.
version: 1
extends: classical
pitch:
  table: grammar-style.ngrams.npz
  order: 3
