import ast
from collections import defaultdict

from tests.companion.games import ROOT


def test_no_public_class_name_is_defined_twice():
    homes = defaultdict(list)
    for package in ("companion", "hardware", "ui"):
        for path in (ROOT / package).rglob("*.py"):
            for node in ast.parse(path.read_bytes()).body:
                if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                    homes[node.name].append(str(path.relative_to(ROOT)))
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}
