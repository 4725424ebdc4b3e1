"""Fails if the Rust files of a folder import one another in a circle, or if those around it do.

    python3 tools/import_cycles.py src/table/api

A file of the folder must name a sibling as `super::sibling::Item`, not by what `mod.rs` re-exports.
The files beside the folder must not import it, except those that only list things.
"""

import re
import sys
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

LISTS = {"mod.rs", "errors.rs", "released.rs"}


def code_of(path: Path) -> str:
    return re.sub(r"//.*", "", path.read_text(encoding="utf-8"))


def faults(folder: Path) -> list[str]:
    files = {path.stem: code_of(path) for path in folder.glob("*.rs") if path.name not in LISTS}
    by_path = re.compile(rf"(?<!\w){folder.name}::")
    found = [] if files else [f"{folder} has no Rust files"]
    imports = {name: set(re.findall(r"super::(\w+|\{|\*)", code)) for name, code in files.items()}
    for name, siblings in imports.items():
        if siblings - files.keys() or by_path.search(files[name]):
            found.append(f"{folder}/{name}.rs must name its siblings as super::sibling::Item")
    for path in folder.parent.glob("*.rs"):
        if path.name not in LISTS and by_path.search(code_of(path)):
            found.append(f"{path} imports {folder}, which imports it")
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        found.append(f"{folder} has the import cycle {' <- '.join(error.args[1])}")
    return found


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1]))) or None)
