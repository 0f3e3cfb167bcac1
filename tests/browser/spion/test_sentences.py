"""Whatever the engine can say has a sentence on the page, in both languages."""

import re
from importlib.resources import files

import pytest

from tests.support.texts import texts_in

PACKAGE = files("playmat")


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_reason_and_every_remark_has_a_text(language):
    source = (PACKAGE / "games" / "spion" / "reports" / "remarks.py").read_text(encoding="utf-8")
    kinds = re.findall(r'(?:_remark|_about_card)\(\s*"([a-z-]+)"', source)
    assert "best-capture" in kinds
    needed = {f"spion.remark.{kind}" for kind in kinds}
    assert needed <= {key.removesuffix(".other") for key in texts_in(language)}
