"""What a running process has used, from /proc."""
import re
from pathlib import Path

MIB = 2 ** 20


def _figure(process, file, name):
    text = Path(f"/proc/{process.pid}/{file}").read_text()
    return int(re.search(rf"^{name}:\s*(\d+)", text, re.M)[1])


def resident_bytes(process):
    return 1024 * _figure(process, "status", "VmRSS")


def peak_bytes(process):
    return 1024 * _figure(process, "status", "VmHWM")


def written_bytes(process):
    return _figure(process, "io", "write_bytes")
