# What the probes in Python source call. Each first hit is written at once, since the process may be killed.
import os, sys
from os import close, getpid, open as open_file, write  # Tests may replace these.

FOLDER = os.path.join(os.path.dirname(os.path.dirname(os.path.abspath(__file__))), "hits")
LOG = os.path.join(FOLDER, "%d.txt" % getpid())

# The processes that a test starts inherit the variable, so what they run counts for that test's file.
file = os.environ.get("CONDUCTOR_TEST_FILE", "")
test = 0
seen = set()

def hit(probe):
    """A negative probe marks the start of a test."""
    global test
    if probe < 0:
        test = -probe
        seen.clear()
    elif probe not in seen:
        seen.add(probe)
        try:
            log = open_file(LOG, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
            write(log, ("%d\t%d\t%s\n" % (probe, test, file)).encode())
            close(log)
        except OSError:
            pass

def enter(test_file):
    global file, test
    file = os.environ["CONDUCTOR_TEST_FILE"] = test_file or ""
    test = 0
    seen.clear()

sys.conductor_hit = hit
sys.conductor_enter = enter
