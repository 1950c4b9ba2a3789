"""Finding a package's modules, so that a feature adds its own files and edits no list."""

import pkgutil
from importlib import import_module


def modules_in(package: str) -> list[str]:
    return [module.name for module in pkgutil.iter_modules(import_module(package).__path__, f"{package}.")]


def import_all(*packages: str) -> None:
    for package in packages:
        for module in modules_in(package):
            import_module(module)
