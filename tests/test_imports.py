"""What import-linter's contracts cannot say: it looks for circles between folders, and not between files."""

from graphlib import CycleError, TopologicalSorter

import grimp
import pytest


def test_no_files_import_each_other_in_a_circle_but_for_types():
    graph = grimp.build_graph("bot", "cogs", "db", "rules", exclude_type_checking_imports=True, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "bot.service.draft" in imports["bot.service.service"]
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as circle:
        pytest.fail(" is imported by ".join(circle.args[1]))
