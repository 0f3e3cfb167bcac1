import pytest

from tests.support.command import refusal, run_playmat

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
def test_a_database_that_is_not_utf_8_is_refused_untouched(postgres, encoding):
    url = postgres.new_database(f"ENCODING '{encoding}' TEMPLATE template0")
    message = refusal(run_playmat("serve", "--no-browser", "--port", 0, "--db", url))
    assert encoding in message and "UTF8" in message
    assert postgres.query(url, "SELECT * FROM pg_tables WHERE schemaname = 'public'") == []
