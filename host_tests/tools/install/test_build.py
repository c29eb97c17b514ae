"""The build must not change what the source means."""

import ast
import re
import shutil
import subprocess
import sys

import pytest

from decks import ROOT
from folders import put
from mnb.files import Problem
from mnb.install.bytecode import compiled, names_in, sources_to_compile
from mnb.install.compacting import compacted, does_nothing
from mnb.install.constants import prepared
from mnb.install.contents import firmware_files, program_files
from mnb.install.fonts import icons_in
from mnb.install.private_names import shortened

needs_micropython = pytest.mark.skipif(
    not shutil.which("micropython"), reason="micropython is not on the PATH"
)
ONE = "A, B = 2, -3\nNAME = 'it'\n"


@pytest.mark.parametrize(
    "other",
    [
        "from one import A, B, NAME\nprint(A, B**2, -B, A.real, NAME * A, f'{A}{NAME!r}')",
        "from one import A\ndef f(A=A):\n    return A\nprint(f(), f(5))",
        "from one import A\nA += 1\nprint(A, [A for A in (7,)])",
        "from one import A as C\nclass K:\n    C = 9\n    D = C\nprint(K.D, C)",
        "import one\none.A = 4\nfrom one import A\nprint(A, getattr(one, 'B'))",
        "from one import *\nprint(A, B, NAME)",
        "X = 1\ndef f():\n    global X\n    X = 2\nf()\nprint(X)",
        "X = 1\nprint(globals()['X'], X)",
        "X = 1\nif X:\n    Y = 2\nelse:\n    Y = 3\nprint(X, Y)",
        "def f():\n    from one import A\n    return A\nprint(f(), 'é', (\n    f()))",
        "class K:\n    def __init__(self):\n        self._shown_at = 0\nprint(vars(K()))",
    ],
    ids=range(11),
)
def test_prepared_source_does_what_the_source_does(tmp_path, other):
    sources = {"lib/one.py": ONE.encode(), "lib/other.py": other.encode()}
    outputs = []
    for folder, files in ("plain", sources), ("prepared", prepared(sources)):
        put(tmp_path / folder, files)
        outputs.append(
            subprocess.check_output([sys.executable, tmp_path / folder / "lib/other.py"])
        )
    assert outputs[0] == outputs[1] != b""


def test_constants_are_inlined_and_nothing_public_is_renamed_or_moved():
    def definitions(source):
        kinds = ast.FunctionDef | ast.ClassDef | ast.Attribute | ast.arg
        nodes = [node for node in ast.walk(ast.parse(source)) if isinstance(node, kinds)]
        found = [(getattr(node, "name", getattr(node, "attr", "")), node.lineno) for node in nodes]
        return [("_" if name.startswith("_") else name, line) for name, line in found]

    sources, ready = firmware_files(), sources_to_compile(firmware_files())
    assert b"HOME_MENU" not in ready["lib/makenbreak/screens/home/home.py"]
    del ready["lib/makenbreak/later_names.py"]
    assert all(definitions(ready[name]) == definitions(sources[name]) for name in ready)


def for_micropython(files):
    """Its bytecode differs only in the first byte."""
    return {name: b"M" + data[1:] for name, data in files.items() if name.endswith(".mpy")}


def micropython(*arguments, cwd=ROOT):
    return subprocess.run(["micropython", *arguments], cwd=cwd, text=True, capture_output=True)


@needs_micropython
def test_a_traceback_gives_the_file_and_the_true_line(tmp_path):
    put(tmp_path, for_micropython(compiled(firmware_files())))
    call = "from makenbreak.game.pile import Chance; Chance(None).below(3)"
    said = micropython("-c", call, cwd=tmp_path / "lib")
    line = re.search(r'File "makenbreak.game.pile", line (\d+)', said.stdout + said.stderr)[1]
    source = (ROOT / "lib/makenbreak/game/pile.py").read_text().splitlines()
    assert "1664525" in source[int(line) - 1]


@needs_micropython
def test_the_compiled_rules_decks_and_saves_work_as_the_source_does(tmp_path):
    put(tmp_path, for_micropython(program_files("pico", True)))
    script = "host_tests/helpers/on_micropython.py"
    source = subprocess.check_output([sys.executable, script, "lib"], cwd=ROOT, text=True)
    assert micropython("-X", "heapsize=300k", script, tmp_path / "lib").stdout == source
    assert source.endswith("Šimon Zoë [1, 2, 3] 0\n")


@needs_micropython
def test_every_compiled_file_loads_and_start_up_has_loaded_its_names(tmp_path):
    files = for_micropython(program_files("pico", True))
    put(tmp_path, files)
    ours = [name[4:-4].removesuffix("/__init__") for name in files if "/makenbreak/" in name]
    modules = [name.replace("/", ".") for name in ours]
    later = [name for name in modules if name.split(".")[1] in ("screens", "ui", "game", "cards")]
    script = ROOT / "host_tests/helpers/names_on_micropython.py"
    put(tmp_path, {"later.txt": " ".join(later), "all.txt": " ".join(modules)})
    said = micropython("-X", "heapsize=2m", script, cwd=tmp_path)
    assert said.stdout.endswith("all loaded\n"), said.stdout + said.stderr
    early, late = map(int, re.findall(r"n_str_data_bytes=(\d+)", said.stdout))
    assert late - early < 45 * len(later)  # only the paths, which on a board begin with "/"


def test_the_names_fit_the_pools_that_a_small_board_has_room_for():
    """Past 2,550, the next pool takes 18 KB. Each module adds two, and the board's file some."""
    modules = [data for name, data in program_files("pico", True).items() if name[-4:] == ".mpy"]
    assert (
        1500 < len({name for data in modules for name in names_in(data)}) + 2 * len(modules) < 2400
    )


def test_an_icon_that_the_font_lacks_stops_the_build(tmp_path):
    put(tmp_path, {"game/modes.py": 'icon = "🚲"'})
    assert icons_in(tmp_path) == "🚲"
    put(tmp_path, {"game/modes.py": '\nicon = "🦩"'})
    with pytest.raises(Problem, match="line 2: error: Font Awesome Free has no icon"):
        icons_in(tmp_path)


def test_compacted_source_is_the_same_code_on_the_same_lines():
    def code(source):
        tree = ast.parse(source)
        for node in ast.walk(tree):
            if isinstance(node, ast.arg | ast.FunctionDef):
                node.annotation = node.returns = None
            if isinstance(getattr(node, "body", None), list):
                node.body = [statement for statement in node.body if not does_nothing(statement)]
        return ast.dump(tree), [getattr(node, "lineno", 0) for node in ast.walk(tree)]

    files = {name: data for name, data in program_files("pico").items() if name.endswith(".py")}
    small = compacted(files)
    files |= shortened({name: files[name] for name in files if name.startswith("lib/makenbreak/")})
    assert all(code(small[name]) == code(files[name]) for name in files)
    assert len(b"".join(small.values())) < 0.8 * len(b"".join(files.values()))
