"""A real, throwaway PostgreSQL, reached by a Unix socket in its own folder."""

import os
import shutil
import subprocess
from itertools import count
from pathlib import Path

import psycopg


class Postgres:
    def __init__(self, folder):
        self._folder, self._numbers = Path(folder), count()
        # It refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        self._control("init", "-o", "--username=test --auth=trust --encoding=UTF8 --no-locale -N")
        self.start()

    def start(self):
        self._control("start", "-l", "log", "-o", f"-k {self._folder} -c listen_addresses= -F")

    def stop(self):
        self._control("stop", "-m", "immediate")

    def new_database(self):
        name = f"games{next(self._numbers)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://test@/{name}?host={self._folder}"

    def _control(self, *words):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))
        program = shutil.which("pg_ctl") or next(reversed(debian), None)
        assert program, "These tests need PostgreSQL's pg_ctl."
        command = [program, "-s", "-D", self._folder / "data", *words]
        subprocess.run(command, check=True, user=self._user, cwd=self._folder)
