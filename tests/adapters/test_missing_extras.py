import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("extra", "module"),
    [("gymnasium", "numpy"), ("pettingzoo", "gymnasium"), ("openspiel", "pyspiel")],
)
def test_a_missing_extra_says_what_to_install(extra, module):
    code = f"import sys; sys.modules['{module}'] = None; import playmat.adapters.{extra}"
    failure = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert f'pip install ".[{extra}]"' in failure.stderr.splitlines()[-1]
