# What the hooks of the Python runners share: the report, and the files of interest.
import os, sys
from io import open  # Tests may replace the built-in one.
from json import dumps, load
from time import monotonic

FOLDER = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
MARKER = "CONDUCTOR_TEST_RUNNER"

with open(os.path.join(FOLDER, "only.json"), encoding="utf-8") as listed:
    ONLY = load(listed)

MUST_BAIL = os.path.exists(os.path.join(FOLDER, "bail"))

# Tells the probes, if there are any, which test file is running.
enter = getattr(sys, "conductor_enter", lambda file: None)

def is_wanted(path):
    return ONLY is None or os.path.abspath(str(path)) in ONLY

def is_nested():
    return bool(os.environ.get(MARKER))

class Report:
    """Records that a runner has started. Until it ends, the runners that its tests start report nothing."""

    def __init__(self, runner):
        self.runner = runner
        self.tests = []
        self.is_whole = True
        self.pid = os.getpid()
        self.path = os.path.join(FOLDER, "reports", "%d-%d.json" % (monotonic() * 1e9, self.pid))
        os.environ[MARKER] = runner
        self.safely(self.write, {})

    def add(self, file, name, status, message=None, line=None):
        """With no name, the result stands for its whole file."""
        test = {"file": file, "name": name, "status": status, "message": message, "line": line}
        self.tests.append(test)
        return test

    def safely(self, work, *args):
        """A hook's error never reaches the runner, and a report with a gap never finishes."""
        try:
            work(*args)
        except Exception:
            self.is_whole = False

    def end(self):
        os.environ.pop(MARKER, None)
        if self.is_whole and os.getpid() == self.pid:
            self.safely(self.write, {"tests": [test for test in self.tests if test["status"]]})

    def write(self, fields):
        with open(self.path, "w", encoding="utf-8") as file:
            file.write(dumps(dict(fields, runner=self.runner)))

def settle(test, status, message=None):
    """A test has several phases or subtests. Its first failure stands, and a skip outranks a pass."""
    ranks = [None, "passed", "skipped", "failed", "not-loaded"]
    if ranks.index(status) > ranks.index(test["status"]):
        test.update(status=status, message=message and str(message)[:4000])
