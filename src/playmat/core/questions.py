"""The limits on questions, which the reader of teachers' files and the games share."""

MIN_CHOICES = 2
MAX_CHOICES = 4
# An edition as JSON. Questions take nearly all of it.
MAX_JSON_BYTES = 900 * 1024
# An edition that a release stored may have more, and still opens.
MAX_QUESTIONS = 2000
