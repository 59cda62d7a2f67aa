"""Descriptors of what is on the page, as a syllabus lists it. Each knows the bars in which it is found."""
