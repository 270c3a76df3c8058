"""Orders the tests to keep every core busy. Each worker starts on an equal run of the list, and then helps another."""

#: If one of these began late, the other workers would be left waiting for it.
LONGEST = ["test_app.py", "test_random_play.py", "test_packaging.py", "test_fuzz.py", "test_secrets.py"]


def in_order(tests, workers):
    """The first worker starts with the longest tests, which keep a core busy while the others wait for browsers."""
    ordered = sorted(tests, key=lambda test: [*LONGEST, test.path.name].index(test.path.name))
    if workers == 1:
        return ordered
    browser_files = sorted({test.path for test in tests if test.path.parent.name == "browser"})
    ordered = [test for test in ordered if test.path.parent.name != "browser"]
    for worker in range(1, workers):
        start, share = len(tests) * worker // workers, set(browser_files[worker - 1 :: workers - 1])
        ordered[start:start] = [test for test in tests if test.path in share]
    return ordered
