# Python loads this at start-up, as sitecustomize, to import from a private copy what it would from the live workspace.
# An editable install may be in an environment outside the workspace, and may use a finder of its own, so the one place
# to catch them all is where a module has been found.
import importlib.machinery, importlib.util, json, os, sys

with open(os.path.join(os.path.dirname(__file__), "places.json"), encoding="utf-8") as places:
    LIVE, COPY = json.load(places)

def moved(path):
    if not isinstance(path, str) or not os.path.isabs(path) or "-packages" in path:
        return path
    real = os.path.realpath(path)
    if not (real + os.sep).startswith(LIVE + os.sep) or real.startswith(os.path.realpath(sys.base_prefix) + os.sep):
        return path
    return COPY + real[len(LIVE):]

class FindInCopy:
    @staticmethod
    def find_spec(name, path=None, target=None):
        others = (finder for finder in sys.meta_path if finder is not FindInCopy and hasattr(finder, "find_spec"))
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in others)), None)
        if spec is None:
            return None
        if moved(spec.origin) != spec.origin:
            if not os.path.exists(moved(spec.origin)):
                raise ModuleNotFoundError("No module named %r in this copy of the workspace" % name, name=name)
            return importlib.util.spec_from_file_location(name, moved(spec.origin))
        if isinstance(spec.submodule_search_locations, list):
            spec.submodule_search_locations[:] = map(moved, spec.submodule_search_locations)
        return spec

sys.path[:] = [moved(entry) for entry in sys.path if entry != os.path.dirname(__file__)]
sys.meta_path.insert(0, FindInCopy)

own = importlib.machinery.PathFinder.find_spec("sitecustomize")
if own:
    own.loader.exec_module(importlib.util.module_from_spec(own))
