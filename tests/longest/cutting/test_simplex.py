"""HiGHS leaves nothing behind in the caller's process. Each test is a program of its own."""

import os
import subprocess
import sys

import pytest

OPENING = """
import os, random, sys, threading, time
import clew, highspy

def graph(vertices, edges):
    rng = random.Random(1)
    return [(*rng.sample(range(vertices), 2), rng.randint(1, 100)) for _ in range(edges)]

def own_program(threads):
    highs = highspy.Highs()
    highs.silent()
    highs.setOptionValue("threads", threads)
    assert highs.maximize(highs.addVariable(0, 4)) == highspy.HighsStatus.kOk

def search():
    assert clew.longest_cycle(graph(200, 1000))
    assert "clew.longest.cutting.simplex" in sys.modules
"""


def run(program):
    words = [sys.executable, "-c", OPENING + program]
    done = subprocess.run(words, capture_output=True, text=True, timeout=300)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_the_callers_own_highs_keeps_its_choice_of_threads():
    run("""
search()
own_program(3)
search()
assert highspy.Highs.getThreadSchedulerNumThreads() == 3
""")


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_forked_child_searches_and_ends():
    run("""
import psutil, warnings
warnings.simplefilter("ignore", DeprecationWarning)
threads = psutil.Process().num_threads()
search()
assert psutil.Process().num_threads() == threads
if not (child := os.fork()):
    search()
    sys.exit(0)
assert os.waitpid(child, 0)[1] == 0
""")


@pytest.mark.parametrize("size", [500, 2000], ids=["in the searching thread", "in its own"])
def test_a_program_ends_while_a_daemon_thread_is_in_the_simplex(size):
    run(f"""
from clew.longest.cutting import simplex
threading.Thread(target=clew.longest_cycle, args=(graph({size}, 5 * {size}),), daemon=True).start()
while not simplex._threads_in_highs:
    time.sleep(0.0001)
""")


def test_highs_is_freed_without_the_collector():
    run("""
import gc
gc.disable()
search()
assert not any(isinstance(thing, highspy.Highs) for thing in gc.get_objects())
""")
