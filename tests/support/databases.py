"""Makes an empty database, and looks into one of either kind from outside."""

import sqlite3
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg

from atstake.host.store import open_store


def store_at(db):
    """A new file starts as a copy of an empty one, so the migrations run only once."""
    if isinstance(db, Path) and not db.exists():
        db.write_bytes(_empty_file())
    return open_store(db)


@cache
def _empty_file():
    with TemporaryDirectory() as folder:
        open_store(path := Path(folder, "empty.db")).close()
        return path.read_bytes()


def connect(db):
    return closing(
        psycopg.connect(db, autocommit=True) if isinstance(db, str) else sqlite3.connect(db, isolation_level=None)
    )


def run_sql(db, statement):
    with connect(db) as connection:
        done = connection.execute(statement)
        return done.fetchall() if done.description else None


def everything(db):
    postgres = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
    names = run_sql(db, postgres if isinstance(db, str) else "SELECT name FROM sqlite_master WHERE type = 'table'")
    return repr({name: run_sql(db, f"SELECT * FROM {name}") for (name,) in sorted(names)})


@contextmanager
def locked(db):
    with connect(db) as connection:
        connection.execute("BEGIN; LOCK TABLE entries IN EXCLUSIVE MODE" if isinstance(db, str) else "BEGIN IMMEDIATE")
        yield
