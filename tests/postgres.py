"""A throwaway PostgreSQL on loopback, behind a transaction pooler as on the free hosts."""

import os
import shutil
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import psycopg

from tests.programs import free_port, required, wait_for

_POOLER = """
[databases]
* = host=127.0.0.1 port={server_port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = trust
auth_file = users.txt
pool_mode = transaction
server_round_robin = 1
server_idle_timeout = 5
max_client_conn = 500
"""


class Postgres:
    def __init__(self):
        debian = [*sorted(Path("/usr/lib/postgresql").glob("*/bin")), "/usr/sbin"]
        path = os.pathsep.join([os.environ["PATH"], *map(str, debian)])
        self.pg_ctl = required(shutil.which("pg_ctl", path=path), "PostgreSQL")
        self.pgbouncer = required(shutil.which("pgbouncer", path=path), "PgBouncer")
        self.folder, self.databases = Path(tempfile.mkdtemp()), 0
        self.port, self.server_port = free_port(), free_port()
        # Both refuse to run as root.
        self.user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        (self.folder / "users.txt").write_text('"wordle" ""\n')
        (self.folder / "pooler.ini").write_text(_POOLER.format_map(vars(self)))
        self._control("initdb", "-o", "--auth=trust --username=wordle --no-sync --encoding=UTF8")

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.server_port} -k {self.folder} -F"
        self._control("start", "-o", options, "-l", str(self.folder / "log"))
        command = [self.pgbouncer, "--quiet", "pooler.ini"]
        self.pooler = subprocess.Popen(command, user=self.user, cwd=self.folder)
        wait_for(lambda: self._run("SELECT 1"))

    def stop(self):
        self.pooler.kill()
        self.pooler.wait()
        self._control("stop", "-m", "immediate")

    def new_database(self):
        self.databases += 1
        assert self._run(f"CREATE DATABASE test{self.databases}")
        return self._url(f"test{self.databases}")

    def _url(self, database):
        return f"postgresql://wordle@127.0.0.1:{self.port}/{database}"

    def _run(self, statement):
        with (
            suppress(psycopg.OperationalError),
            psycopg.connect(self._url("postgres"), autocommit=True) as connection,
        ):
            return connection.execute(statement)
        return None

    def _control(self, *arguments):
        command = [self.pg_ctl, "-D", str(self.folder / "data"), "--silent", *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True)
