"""Network namespaces of the test's own, in which a broadcast reaches nobody else."""
import shutil
import subprocess


class Namespace:
    """Use it in a `with`. It starts with loopback alone. One made `beside` another has the same
    user namespace, so that the two can be wired together."""

    @staticmethod
    def is_possible():
        return all(map(shutil.which, ("unshare", "nsenter", "ip"))) and subprocess.run(
            ["unshare", "-rn", "ip", "link", "add", "type", "veth"],
            capture_output=True).returncode == 0

    def __init__(self, beside=None):
        unshare = [*beside.prefix, "unshare", "-n"] if beside else ["unshare", "-rn"]
        self.holder = subprocess.Popen([*unshare, "sh", "-c", "echo ready && exec cat"],
                                       stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        assert self.holder.stdout.readline() == "ready\n"
        self.prefix = ["nsenter", "-t", str(self.holder.pid), "-U", "-n", "--preserve-credentials"]
        self.processes = [self.holder]
        self.ip("link", "set", "lo", "up")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.processes:
            process.kill()
            process.communicate()

    def start(self, *command, **options):
        self.processes.append(subprocess.Popen([*self.prefix, *command], **options))
        return self.processes[-1]

    def ip(self, *arguments):
        subprocess.run([*self.prefix, "ip", *arguments], check=True)

    def wire_to(self, other, own_address, other_address):
        self.ip("link", "add", "wire", "type", "veth", "peer", "name", "wire",
                "netns", str(other.holder.pid))
        for end, address in ((self, own_address), (other, other_address)):
            end.ip("address", "add", address, "dev", "wire")
            end.ip("link", "set", "wire", "up")
