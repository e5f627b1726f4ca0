# Python loads this at start-up. It loads a runner's hook only when that runner is imported.
import os, sys

HERE = os.path.dirname(os.path.abspath(__file__))
HOOKS = {"_pytest.config": "pytest_hook", "unittest.runner": "unittest_hook"}

def load(name):
    import importlib.util
    spec = importlib.util.spec_from_file_location("_conductor_" + name, os.path.join(HERE, name + ".py"))
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module

class WatchImports:
    @staticmethod
    def find_spec(name, path=None, target=None):
        if name not in HOOKS:
            return None
        spec = PathFinder.find_spec(name, path, target)
        if spec is None or not isinstance(spec.loader, SourceFileLoader):
            return None
        execute = spec.loader.exec_module

        def execute_and_hook(module):
            execute(module)
            try:
                load(HOOKS[name]).install(module, load("report"))
            except Exception:
                pass  # With no hook there is no report, and the result is unknown.

        spec.loader.exec_module = execute_and_hook
        return spec

sys.path[:] = [entry for entry in sys.path if entry != HERE]

if sys.version_info >= (3, 6):
    from importlib.machinery import PathFinder, SourceFileLoader

    if os.path.isdir(os.path.join(os.path.dirname(HERE), "hits")):
        PROBES = load("probes")

    if not os.environ.get("CONDUCTOR_TEST_RUNNER"):
        sys.meta_path.insert(0, WatchImports)
        # A shim takes itself off the path before it starts the real program.
        shims = os.path.join(os.path.dirname(HERE), "bin")
        if "PATH" in os.environ and shims not in os.environ["PATH"].split(os.pathsep):
            os.environ["PATH"] = shims + os.pathsep + os.environ["PATH"]

    # The project or the system may have a module of this name too.
    hidden = PathFinder.find_spec("sitecustomize")
    if hidden:
        from importlib.util import module_from_spec
        hidden.loader.exec_module(module_from_spec(hidden))
