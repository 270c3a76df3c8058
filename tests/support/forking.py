"""Runs the `atstake` command in a fork of a process that has loaded it already. Loading is most of a server's start."""

import multiprocessing
import os
import sys


class Fork:
    """As much of `subprocess.Popen` as the tests use. Standard error goes to `stdout`."""

    def __init__(self, arguments, env, prepare=None):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["tests.support.preloaded"])
        reading, writing = context.Pipe(duplex=False)
        with reading, writing:
            self._process = context.Process(target=_run, args=(arguments, env, prepare, writing), daemon=True)
            self._process.start()
            self.stdout = os.fdopen(os.dup(reading.fileno()), encoding="utf-8")
        self.pid, self.kill, self.terminate = self._process.pid, self._process.kill, self._process.terminate

    def send_signal(self, number):
        os.kill(self.pid, number)

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self._process.exitcode is None:
            raise TimeoutError(f"Process {self.pid} is still running.")
        return self._process.exitcode

    def communicate(self):
        with self:
            return "" if self.stdout.closed else self.stdout.read(), None

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stdout.close()
        self.wait()


def _run(arguments, env, prepare, output):
    from atstake.cli import main

    os.environ.clear()
    os.environ.update(env)
    with output:
        os.dup2(output.fileno(), 1)
        os.dup2(output.fileno(), 2)
    sys.stdout = os.fdopen(1, "w", encoding="utf-8", closefd=False)
    if prepare:
        prepare()
    main(arguments)
