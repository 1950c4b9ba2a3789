"""The effects of `doombc` are declared here. Every TOML file and every module here is found by itself.

A TOML file declares effects, and the module beside it holds what data cannot say.
"""

from rules.effects import Declarations

DECLARED = Declarations(__name__)
