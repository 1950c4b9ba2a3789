"""A feature's modules are found by themselves, so that it adds its own files and edits no list."""

import pkgutil
from importlib import import_module

from rules.packaged import import_all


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
