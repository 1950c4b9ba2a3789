"""This package has the materials of cover, dives, and the hand shields that add to AP as cover does."""
