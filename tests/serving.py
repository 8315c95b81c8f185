"""`figurebook serve`, running on a free port."""

import os
import re
import subprocess
from contextlib import contextmanager

from tests.sites import COMMAND


@contextmanager
def serving(source, cache, port=0, **environment):
    """Gives the server's process, and its URL as soon as it listens."""
    command = [*COMMAND, "serve", source, "--port", str(port), "--cache-dir", cache]
    options = {"stdout": subprocess.PIPE, "text": True, "env": {**os.environ, **environment}}
    with subprocess.Popen(command, **options) as server:
        try:
            yield server, re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()
