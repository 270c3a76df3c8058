"""Looks into a database of either kind from outside."""

import sqlite3
from contextlib import closing, contextmanager

import psycopg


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
