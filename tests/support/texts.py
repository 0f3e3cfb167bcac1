"""The page's texts, gathered from every screen's and game's folder."""

import json
from importlib.resources import files
from pathlib import Path

WEB = Path(str(files("playmat"))) / "web"


def text_files(language):
    return sorted(WEB.glob(f"**/texts/**/{language}.json"))


def texts_in(language):
    texts = {}
    for file in text_files(language):
        texts |= json.loads(file.read_text(encoding="utf-8"))
    return texts
