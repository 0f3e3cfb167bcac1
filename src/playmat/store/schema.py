"""The schema, as the steps that build it. Both databases run the same SQL.

A released step never changes. A new version of the schema is one more step.
"""

from playmat.store.database import BadDatabase

MIGRATIONS: list[tuple[str, ...]] = [
    (
        "CREATE TABLE playmat_editions (id TEXT PRIMARY KEY, json TEXT NOT NULL)",
        """CREATE TABLE playmat_tables (
            code TEXT PRIMARY KEY,
            game TEXT NOT NULL,
            edition TEXT REFERENCES playmat_editions (id)
        )""",
        "CREATE INDEX playmat_tables_by_edition ON playmat_tables (edition)",
        # This key decides races: of two changes with one revision, only one goes in.
        """CREATE TABLE playmat_changes (
            code TEXT NOT NULL REFERENCES playmat_tables (code) ON DELETE CASCADE,
            revision INTEGER NOT NULL,
            version INTEGER NOT NULL,
            lines TEXT NOT NULL,
            roster TEXT,
            stored_at BIGINT NOT NULL,
            PRIMARY KEY (code, revision)
        ) /* WITHOUT ROWID */""",
    ),
    # Besides classes and albums, this step keeps out a Playmat that would misread the editions,
    # help and last rounds that tables may now have.
    (
        """CREATE TABLE playmat_classes (
            code TEXT PRIMARY KEY,
            game TEXT NOT NULL,
            edition TEXT NOT NULL REFERENCES playmat_editions (id)
        )""",
        "CREATE INDEX playmat_classes_by_edition ON playmat_classes (edition)",
        # This key decides races too. Only a class's last row has its JSON.
        """CREATE TABLE playmat_registers (
            code TEXT NOT NULL REFERENCES playmat_classes (code) ON DELETE CASCADE,
            revision INTEGER NOT NULL,
            json TEXT,
            stored_at BIGINT NOT NULL,
            PRIMARY KEY (code, revision)
        )""",
        """ALTER TABLE playmat_tables
            ADD COLUMN class TEXT REFERENCES playmat_classes (code) ON DELETE CASCADE""",
        "CREATE INDEX playmat_tables_by_class ON playmat_tables (class)",
        # An entry sums up a table for albums, and may outlive it.
        """CREATE TABLE playmat_entries (
            code TEXT PRIMARY KEY,
            revision INTEGER NOT NULL,
            is_over INTEGER NOT NULL,
            played_at BIGINT NOT NULL,
            json TEXT
        )""",
        # An album is named by the hash of a browser's cookie.
        """CREATE TABLE playmat_albums (
            album TEXT NOT NULL,
            code TEXT NOT NULL REFERENCES playmat_entries (code) ON DELETE CASCADE,
            shown INTEGER NOT NULL,
            PRIMARY KEY (album, code)
        )""",
        "CREATE INDEX playmat_albums_by_code ON playmat_albums (code)",
        "CREATE TABLE playmat_owners (album TEXT PRIMARY KEY)",
    ),
    (
        # A question set, a board or a draft that a browser's workshop keeps.
        """CREATE TABLE playmat_copies (
            album TEXT NOT NULL,
            id TEXT NOT NULL,
            size INTEGER NOT NULL,
            seen_at BIGINT NOT NULL,
            json TEXT NOT NULL,
            PRIMARY KEY (album, id)
        )""",
    ),
]


def statements_after(version: int, database: str) -> list[str]:
    """List what brings a schema of that version up to date. An empty database has version 0."""
    if version > len(MIGRATIONS):
        raise BadDatabase(
            f"{database} is from a later Playmat: its schema has version {version}, and this "
            f"Playmat knows up to {len(MIGRATIONS)}. Upgrade Playmat, or choose another with --db."
        )
    return [statement for step in MIGRATIONS[version:] for statement in step]
