from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType


def modules_in(name: str) -> list[ModuleType]:
    """The module of this name and, if it is a folder, those in it, in alphabetical order."""
    own = import_module(name)
    return [own, *(import_module(f"{name}.{each.name}") for each in iter_modules(getattr(own, "__path__", ())))]
