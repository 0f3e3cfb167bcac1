"""The way to the page's files, whose folder is named by their version."""

import re

# With this, a test's JavaScript gets the page's own modules, as in `importFile("shell/pace.js")`.
IMPORT_FILE = """{
  window.importFile = (path) =>
    import(new URL(path, document.querySelector("script[type=module]").src));
  null;
}"""


def static(http):
    """Return the folder's path from the start page, such as "/static-0123456789"."""
    return re.search(r"/static-\w+", http.get("/").text)[0]
