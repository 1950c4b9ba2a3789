"""A package's modules are found by themselves, so that a feature adds its own files and edits no list."""

import pkgutil
from importlib import import_module


def modules_in(package: str) -> list[str]:
    return [module.name for module in pkgutil.iter_modules(import_module(package).__path__, f"{package}.")]


def import_all(*packages: str) -> None:
    for package in packages:
        for module in modules_in(package):
            import_module(module)


def import_from_features(package: str, *parts: str) -> None:
    """Import the modules with these names from each feature's folder. A part may be a folder of modules itself."""
    features = [module for module in pkgutil.iter_modules(import_module(package).__path__) if module.ispkg]
    for feature in features:
        name = f"{package}.{feature.name}"
        for module in pkgutil.iter_modules(import_module(name).__path__):
            if module.name not in parts:
                continue
            if module.ispkg:
                import_all(f"{name}.{module.name}")
            else:
                import_module(f"{name}.{module.name}")
