"""The app with no server, in the place of `Server` in a test that one device plays."""

import json
import sqlite3
from contextlib import closing

import httpx

from tests.support.server import Table

_CALL = """async ({ files, method, path, headers, body }) => {
  const { transport } = await import(`${files}shell/api.js`);
  const answer = await transport.send(path, { method, headers: new Headers(headers), body });
  return [answer.status, await answer.text()];
}"""
_STORE = "async ([files, backup]) => (await import(`${files}app/database.js`)).merge(backup)"


class AppTable(Table):
    @property
    def url(self):
        return f"{self.server.url}/#/t/{self.code}"


class App:
    """A table is prepared on a real server, and moves into the browser when that opens a page.

    From then on, what the test asks of the table goes to the worker of that page.
    """

    def __init__(self, host, server):
        self.url = host.url.rstrip("/")
        self.http = self
        self._host = host
        self._server = server
        self._prepared = []
        self._device = None

    def open_table(self, *args, **options):
        return self._prepare(self._server.open_table(*args, **options))

    def store_table(self, *args, **options):
        return self._prepare(self._server.store_table(*args, **options))

    def _prepare(self, table):
        self._prepared.append(table.code)
        return AppTable(self, table.code, table.token, table.tokens)

    def adopt(self, device):
        assert self._device is None, "In the app, a second device can't reach the table."
        self._device = device
        # Copying every file for offline use would only cost these tests time.
        device.context.add_init_script("delete Navigator.prototype.serviceWorker")
        open_page = device.open

        def open_with_tables(url):
            if self._prepared:
                device.page.goto(f"{self._host.static}shell/logo.svg")
                device.page.evaluate(_STORE, [self._host.static, self._take_prepared()])
            return open_page(url)

        device.open = open_with_tables

    def _take_prepared(self):
        with closing(sqlite3.connect(self._server.db)) as database:
            database.row_factory = sqlite3.Row

            def rows(query, *values):
                return [dict(row) for row in database.execute(query, values)]

            tables, editions = [], []
            for code in self._prepared:
                [table] = rows(
                    "SELECT code, game, edition FROM playmat_tables WHERE code = ?", code
                )
                table["changes"] = rows(
                    "SELECT revision, version, lines, roster FROM playmat_changes "
                    "WHERE code = ? ORDER BY revision",
                    code,
                )
                tables.append(table)
                editions += rows("SELECT * FROM playmat_editions WHERE id = ?", table["edition"])
        self._prepared = []
        return {"tables": tables, "editions": editions}

    def request(self, method, url, **options):
        if any(code in url for code in self._prepared):
            return self._server.http.request(method, url, **options)
        call = {"files": self._host.static, "method": method, "path": url.lstrip("/")}
        call["headers"] = options.get("headers", {})
        call["body"] = "" if options.get("json") is None else json.dumps(options["json"])
        status, text = self._device.page.evaluate(_CALL, call)
        return httpx.Response(status, text=text)
