"""A workbook to fill in. Unlike a CSV file, it opens alike in every country's Excel."""

from importlib.resources import files

MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def template(language: str) -> bytes:
    """Its cells are formatted as text, so that 1/2 doesn't turn into a date."""
    return (files("playmat.questions") / "templates" / f"{language}.xlsx").read_bytes()
