# unittest, and what builds on its text runner, such as Django. This listens to the result that the runner makes.
import os, re, sys

STATUSES = {
    "addSuccess": "passed",
    "addFailure": "failed",
    "addError": "failed",
    "addUnexpectedSuccess": "failed",
    "addSubTest": "failed",
    "addSkip": "skipped",
    "addExpectedFailure": "skipped",
}

def install(module, shared):
    run = module.TextTestRunner.run

    def run_and_report(runner, suite):
        if shared.is_nested() or is_running:
            return run(runner, suite)
        report = shared.Report("unittest")
        if shared.ONLY is not None:
            report.safely(narrow, suite, shared)
        runner.failfast = runner.failfast or shared.MUST_BAIL
        make_result = runner._makeResult
        made = []

        def make_and_follow():
            made.append(make_result())
            report.safely(follow, made[-1], report, shared)
            return made[-1]

        runner._makeResult = make_and_follow
        is_running.append(True)
        try:
            result = run(runner, suite)
        finally:
            is_running.pop()
            del runner._makeResult
        # Without a failure, a run that was told to stop has left tests out in silence.
        if not made or (result.shouldStop and result.wasSuccessful()):
            report.is_whole = False
        report.end()
        return result

    is_running = []
    module.TextTestRunner.run = run_and_report

def follow(result, report, shared):
    started = {}

    def record(method, test, *details):
        if method == "startTest":
            started.pop(id(test), None)
            return shared.enter(identify(test)[0])
        if method == "stopTest":
            return shared.enter(None)
        if method == "addSubTest" and details[1] is None:
            return
        if method == "addSkip" and hasattr(test, "test_case"):
            test, method, details = test.test_case, "addSuccess", ()  # A subtest decides only by failing.
        if id(test) not in started:
            started[id(test)] = (test, report.add(*identify(test), None))
        status = "not-loaded" if type(test).__name__ == "_FailedTest" else STATUSES[method]
        shared.settle(started[id(test)][1], status, describe(details[-1], status) if details else None)

    def listen(method, original):
        def listener(*args, **options):
            report.safely(record, method, *args, *options.values())
            return original(*args, **options)

        setattr(result, method, listener)

    for method in ["startTest", "stopTest", *STATUSES]:
        listen(method, getattr(result, method))

def identify(test):
    """Its file and its name."""
    kind = type(test)
    if kind.__module__ == "unittest.loader":  # Stands for a module that failed to load, or skipped itself.
        file = find_module(test._testMethodName)
        return file, None if file else test._testMethodName
    if kind.__name__ == "_ErrorHolder":
        step, owner = re.match(r"(\w+) \((.*)\)", test.description).groups()
        if step.endswith("Module"):
            return find_module(owner), step
        module, _, name = owner.rpartition(".")
        return find_module(module), name + " > " + step
    if hasattr(test, "_dt_test"):
        return os.path.abspath(test._dt_test.filename), test.id()
    return find_module(kind.__module__), kind.__name__ + " > " + getattr(test, "_testMethodName", str(test))

def find_module(name):
    file = getattr(sys.modules.get(name), "__file__", None)
    stems = [os.path.join(folder, *name.split(".")) for folder in sys.path]
    # A module that was named on the command line is known only by the last part of its name.
    stems += [re.sub(r"\.py$", "", word).replace(".", os.sep) for word in sys.argv[1:] if name in word]
    paths = (stem + end for stem in stems for end in (".py", os.sep + "__init__.py"))
    file = file or next(filter(os.path.isfile, paths), None)
    return file and os.path.abspath(file)

def describe(detail, status):
    if isinstance(detail, str):
        return detail
    kind, error = detail[:2]
    if status == "not-loaded":
        return str(error).strip().splitlines()[-1]
    return str(error) if kind is AssertionError and str(error) else "%s: %s" % (kind.__name__, error)

def narrow(suite, shared):
    def choose(test):
        if not hasattr(test, "_tests"):
            file = identify(test)[0]
            return test if file is None or shared.is_wanted(file) else None
        chosen = [one for one in test._tests if choose(one) is not None]
        edits.append((test, chosen))
        return test if chosen else None

    edits = []
    # From Python 3.12 on, to run no test is an error.
    if choose(suite) is not None or sys.version_info < (3, 12):
        for test, chosen in edits:
            test._tests = chosen
