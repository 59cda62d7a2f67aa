"""One reader for each format. `assessor.music.reading` chooses between them."""
