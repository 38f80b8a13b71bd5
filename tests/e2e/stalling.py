"""Makes a server's tick hang."""
import contextlib
import ctypes
import os

import pytest

PTRACE_ATTACH, PTRACE_DETACH = 16, 17


@contextlib.contextmanager
def stuck_tick(server):
    """Holds the server's first thread still, as a debugger does, while its others run."""
    ptrace = ctypes.CDLL(None).ptrace
    pid = server.process.pid
    if ptrace(PTRACE_ATTACH, pid, None, None) != 0:
        pytest.skip("this system does not let a process trace its child")
    os.waitpid(pid, 0)
    try:
        yield
    finally:
        ptrace(PTRACE_DETACH, pid, None, None)
