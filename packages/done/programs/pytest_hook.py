# pytest. The plugin is registered on the config itself, so it needs no entry point and is not listed in the header.
import os

NO_TESTS = 5

def install(module, shared):
    prepare = module._prepareconfig

    def prepare_with_plugin(*args, **options):
        __tracebackhide__ = True
        if shared.is_nested():
            return prepare(*args, **options)
        try:
            config = prepare(*args, **options)
        except module.ConftestImportFailure as error:
            report = shared.Report("pytest")
            report.safely(add_conftest, report, error)
            report.end()
            raise
        try:
            if not config.option.collectonly:
                config.pluginmanager.register(Plugin(config, shared))
                if shared.ONLY is not None and hasattr(config, "stash"):  # pytest 7 and later
                    config.pluginmanager.register(Narrowing(shared))
        except Exception:
            pass
        return config

    module._prepareconfig = prepare_with_plugin

def add_conftest(report, error):
    cause = error.__cause__ or error
    report.add(str(error.path), None, "not-loaded", "%s: %s" % (type(cause).__name__, cause))

class Narrowing:
    def __init__(self, shared):
        self.shared = shared

    def pytest_ignore_collect(self, collection_path):
        is_module = collection_path.suffix == ".py" and collection_path.name != "__init__.py"
        return True if is_module and not self.shared.is_wanted(collection_path) else None

    def pytest_sessionfinish(self, session):
        if session.exitstatus == NO_TESTS:
            session.exitstatus = 0

class Plugin:
    def __init__(self, config, shared):
        self.root = str(getattr(config, "rootpath", None) or config.rootdir)
        self.shared = shared
        self.report = None
        self.files = {}
        self.running = {}

    def pytest_configure(self, config):
        # The workers of xdist start with the session, and must find the marker set.
        if not any(getattr(config.option, name, None) for name in ("help", "version", "markers")):
            self.report = self.shared.Report("pytest")
        if self.shared.MUST_BAIL:
            config.option.maxfail = 1

    def pytest_collectstart(self, collector):
        self.report.safely(self.place, collector)

    def pytest_itemcollected(self, item):
        self.report.safely(self.place, item)

    def pytest_collectreport(self, report):
        self.report.safely(self.add_collection, report)

    def pytest_runtest_logreport(self, report):
        self.report.safely(self.add_phase, report)
        # A fixture may serve the tests of many files, so what it runs counts for all.
        self.shared.enter(self.find_file(report.nodeid) if report.when == "setup" else None)

    def pytest_keyboard_interrupt(self):
        # Errors in collection end a run in this way too, as does pytest.exit(), which may even give exit code 0.
        if not any(test["status"] in ("not-loaded", "failed") for test in self.report.tests):
            self.report.is_whole = False

    def pytest_internalerror(self):
        self.report.is_whole = False

    def pytest_unconfigure(self):
        if self.report:
            self.report.end()

    def place(self, node):
        self.files[node.nodeid] = str(getattr(node, "path", None) or node.fspath)

    def find_file(self, nodeid):
        return self.files.get(nodeid) or os.path.join(self.root, nodeid.split("::")[0])

    def add_collection(self, report):
        if not report.passed:
            status = "skipped" if report.skipped else "not-loaded"
            self.report.add(self.find_file(report.nodeid), None, status, describe(report))

    def add_phase(self, report):
        nodeid = report.nodeid
        if nodeid not in self.running:
            path, bracket, parameters = nodeid.partition("::")[2].partition("[")
            name = path.replace("::", " > ") + bracket + parameters
            file = self.find_file(nodeid)
            declared_in, line = report.location[:2]
            is_own = line is not None and os.path.join(self.root, declared_in) == file
            self.running[nodeid] = self.report.add(file, name or None, None, line=line + 1 if is_own else None)
        test = self.running.pop(nodeid) if report.when == "teardown" else self.running[nodeid]
        if report.failed:
            self.shared.settle(test, "failed", describe(report))
        elif hasattr(report, "context"):
            pass  # A subtest decides only by failing.
        elif hasattr(report, "wasxfail"):
            self.shared.settle(test, "skipped", report.wasxfail)
        elif report.skipped:
            self.shared.settle(test, "skipped", describe(report))
        elif report.passed and report.when == "call":
            self.shared.settle(test, "passed")

def describe(report):
    cause = report.longrepr
    if isinstance(cause, (tuple, list)):
        return str(cause[2]).replace("Skipped: ", "", 1)
    if getattr(cause, "reprcrash", None):
        return cause.reprcrash.message
    marked = [line[1:].strip() for line in str(cause).splitlines() if line.startswith("E ")]
    return marked[-1] if marked else str(cause)
