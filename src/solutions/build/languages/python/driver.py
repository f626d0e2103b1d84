"""Usage: driver.py ORIGINAL LINES NUMBER PROBLEM OWNER NAME."""

from __future__ import annotations
import __future__

import ast
import builtins
import functools
import importlib
import inspect
import io
import json
import os
import pkgutil
import re
import sys
import traceback
import types
from collections.abc import Callable, Iterable, Iterator, Mapping
from linecache import getlines
from pathlib import Path
from typing import Any, NoReturn, TextIO

ORIGINAL = sys.argv[1]
BOARDS = os.path.abspath(os.environ["FLIP_GAME_BOARDS"])
NO_ANSWER = "flip-game: wrong: "
MODULE = "flip_game_solution"
SOLUTION = os.path.abspath("flip_game_solution.py")

# LeetCode imports these modules, and everything in them. A later one wins a shared name.
IMPLICIT = (
    "io sys json statistics datetime array"
    " operator string re math random copy bisect heapq itertools functools typing collections"
).split()

PYTHON_2 = re.compile(r"\b(print|exec)\s+[^\s(=]|\bexcept\s+[\w.]+\s*,|<>|`.+`|\b\d+L\b|\bur['\"]")

# Python 3 has none of these names, and code that uses one compiles all the same.
PYTHON_2_NAMES = re.compile(
    r"'(izip\w*|imap|ifilter\w*|iteritems|iterkeys|itervalues|has_key|maxint|unicode|unichr|long"
    r"|basestring|cmp|raw_input|maketrans)'"
)
IN_SCRATCH = "It runs in a scratch folder: find a file from the solution's own path."
PORT_IT = "Only Python 3 is run: port it, or try 2to3."

# A traceback with more shows each frame once.
MOST_FRAMES = 12

# Never collected, since the solution may hold on to its buffer.
MUTED = open(os.devnull, "w", errors="replace")


def warn(message: str) -> None:
    os.write(2, f"flip-game: warning: {message}\n".encode())


def say_left_out(what: str, line: int | None, why: str) -> None:
    text = f"the file does not load whole: the {what} on line {line} was left out, since {why}"
    os.write(2, f"flip-game: left out: {text}\n".encode(errors="backslashreplace"))


def is_foreign_frame(text: str) -> bool:
    """Whether a part of a traceback is a frame of this driver or of the standard library."""
    places = (__file__, os.path.dirname(os.__file__) + os.sep, "<frozen ")
    return text.startswith(tuple(f'  File "{place}' for place in places))


def without_repeats(parts: list[str]) -> list[str]:
    """Python folds a frame that follows itself, but not functions that call each other."""
    frames = [part for part in parts if part.startswith("  File ")]
    if len(frames) <= MOST_FRAMES:
        return parts
    *kept, message = dict.fromkeys(part for part in parts if not part.startswith("  [Previous"))
    return [*kept, "  [Frames that repeat these are left out]\n", message]


def unmet_pin() -> str | None:
    """Says so if the nearest `.python-version` asks for another Python than this one."""
    pins = (folder / ".python-version" for folder in Path(ORIGINAL).parents)
    pin = next((pin for pin in pins if os.path.isfile(pin) and os.access(pin, os.R_OK)), None)
    lines = pin.read_text(errors="replace").splitlines() if pin else []
    # A version manager takes a list of names, such as `3.12.1` or `pypy3.10`.
    found = [re.search(r"\d+\.\d+", line) for line in lines if not line.startswith("#")]
    versions = [version[0] for version in found if version]
    running = "{}.{}".format(*sys.version_info)
    if not versions or running in versions:
        return None
    return f"this is Python {running}, and {pin} asks for {versions[0]}: set PYTHON to that one"


def is_misread() -> bool:
    """Whether the file has bytes that are not UTF-8, for which its copy has U+FFFD."""
    mark = "\N{REPLACEMENT CHARACTER}"
    return mark in "".join(getlines(SOLUTION)) and mark.encode() not in Path(ORIGINAL).read_bytes()


def outside_cause(error: BaseException) -> str | None:
    """Why code that may be right under its author's Python, and in its own folder, fails here."""
    if isinstance(error, (AttributeError, NameError)) and PYTHON_2_NAMES.search(str(error)):
        return f"This is Python 2 code. {PORT_IT}"
    if isinstance(error, FileNotFoundError):
        return f"{error}. {IN_SCRATCH}"
    # So fails a Python that lacks a module, a function or a parameter.
    if isinstance(error, (ImportError, AttributeError, TypeError)) and (pin := unmet_pin()):
        return f"{type(error).__name__}: {error}; {pin}"
    return None


def advice_on_loading(error: BaseException) -> Iterator[str]:
    if isinstance(error, (AttributeError, NameError)) and PYTHON_2_NAMES.search(str(error)):
        yield f"This is Python 2 code. {PORT_IT}"
    if isinstance(error, SyntaxError) and PYTHON_2.search(error.text or ""):
        yield f"This is Python 2 syntax. {PORT_IT}"
    if isinstance(error, ModuleNotFoundError) and "sys.path" in "".join(getlines(SOLUTION)):
        yield "It runs in a scratch folder: extend sys.path from __file__."
    if is_misread():
        yield "The file is not UTF-8, and no coding line is heeded: save it as UTF-8."
    if pin := unmet_pin():
        yield pin


def notes_on_crash(error: BaseException) -> Iterator[str]:
    """What the gate is told when a call fails."""
    if cause := outside_cause(error):
        yield f"flip-game: error: {cause}"
    yield f"flip-game: crash: {type(error).__name__}: {error}"


def fail(error: BaseException, notes: Iterable[str]) -> NoReturn:
    """Prints the user's frames of the traceback and then the notes, and exits."""
    parts = traceback.format_exception(type(error), error, error.__traceback__)
    with open(2, "w", errors="backslashreplace") as stderr:
        stderr.writelines(without_repeats([part for part in parts if not is_foreign_frame(part)]))
        stderr.writelines(f"{note}\n" for note in notes)
    os._exit(1)


def sub(*args: Any, **options: Any) -> Any:
    """LeetCode's is that of `operator`, which takes two arguments. That of `re` takes more."""
    return args[0] - args[1] if len(args) == 2 and not options else re.sub(*args, **options)


def pairwise(items: Iterable[Any]) -> Iterator[tuple[Any, Any]]:
    """LeetCode has it, and Python 3.9 does not."""
    every = list(items)
    return zip(every, every[1:])


def join_tree(original: str, source: str) -> str:
    """Lets the file import what lies around it, and returns its package for relative imports."""
    folders = [os.path.dirname(original)]
    while os.path.dirname(folders[-1]) != folders[-1]:
        folders.append(os.path.dirname(folders[-1]))
    # Python looks first in a script's folder, or in the one from which `-m` finds its package.
    top = first = folders[0]
    while os.path.isfile(os.path.join(first, "__init__.py")) and first != folders[-1]:
        top, first = first, os.path.dirname(first)
    of_its_package = rf"^\s*(from|import)\s+(\.|{re.escape(os.path.basename(top))}\b)"
    first = first if re.search(of_its_package, source, re.MULTILINE) else folders[0]
    sys.path.insert(0, first)
    sys.path.extend(folders + [os.path.join(folder, "src") for folder in folders])
    # Nor may a module that the driver has loaded hide one of those.
    own = {module.name for module in pkgutil.iter_modules([first])} - {"__main__"}
    for name in [name for name in sys.modules if name.split(".")[0] in own]:
        del sys.modules[name]
    package = "flip_game_tree"
    for folder in reversed(folders):
        package += "" if folder == folders[-1] else ".down"
        sys.modules[package] = types.ModuleType(package)
        sys.modules[package].__path__ = [folder]
    return package


def parse(source: str) -> ast.Module:
    """Leaves out top-level statements in Python 2 that are outside every class and function."""
    lines = source.split("\n")
    while True:
        try:
            return ast.parse("\n".join(lines), SOLUTION)
        except SyntaxError as error:
            tops = [at for at, line in enumerate(lines) if re.match(r"[^\s#)\]}]", line)]
            start = max((at for at in tops if at < (error.lineno or 0)), default=0)
            end = min((at for at in tops if at > start), default=len(lines))
            is_dispensable = re.match(r"(print|if __name__|for|def (main|test))", lines[start])
            if not is_dispensable or not PYTHON_2.search(error.text or ""):
                raise
            say_left_out("statement", start + 1, "it is Python 2")
            lines[start:end] = [""] * (end - start)


def compiled(statement: ast.stmt, flags: int) -> types.CodeType:
    code: types.CodeType = compile(ast.Module([statement], []), SOLUTION, "exec", flags, True)
    return code


def global_names(code: types.CodeType) -> set[str]:
    inner = (global_names(other) for other in code.co_consts if isinstance(other, types.CodeType))
    return set(code.co_names).union(*inner)


def is_solution_code(statement: ast.stmt) -> bool:
    if isinstance(statement, (ast.ClassDef, ast.FunctionDef)):
        return not re.match("test|main$|.*tests?$", statement.name, re.IGNORECASE)
    return False


def is_needed(statement: ast.stmt, tree: ast.Module, names: dict[str, Any]) -> bool:
    """Whether the solution could miss a statement that failed, or the data that it touches."""
    needed = {"*", "canWin", "can_win", "generatePossibleNextMoves"}
    for other in filter(is_solution_code, tree.body):
        needed |= global_names(compiled(other, 0))
    touched = set()
    for node in ast.walk(statement):
        if isinstance(node, ast.alias):
            touched.add((node.asname or node.name).split(".")[0])
        elif isinstance(node, ast.Name):
            is_data = isinstance(names.get(node.id), (list, dict, set))
            touched |= {node.id} if is_data or isinstance(node.ctx, ast.Store) else set()
    return any(map(is_solution_code, [statement, *getattr(statement, "body", [])])) or bool(
        touched & needed
    )


def execute(statement: ast.stmt, flags: int, names: dict[str, Any]) -> None:
    """A definition that fails is tried again with its annotations unread, as in Python 3.14."""
    try:
        exec(compiled(statement, flags), names)
    except (NameError, TypeError, AttributeError):
        if not isinstance(statement, (ast.ClassDef, ast.FunctionDef, ast.AnnAssign)):
            raise
    else:
        return
    exec(compiled(statement, __future__.annotations.compiler_flag), names)


def run_statements(tree: ast.Module, names: dict[str, Any]) -> None:
    """Runs the top level, and goes on past a statement that fails and is not needed."""
    flags = compile(tree, SOLUTION, "exec", dont_inherit=True).co_flags
    flags &= __future__.annotations.compiler_flag
    home = os.path.dirname(names["__file__"])
    for statement in tree.body:
        # This runs in a scratch folder, and a relative entry is meant from the file's own.
        sys.path[:] = [os.path.join(home, entry) for entry in sys.path]
        try:
            execute(statement, flags, names)
        except BaseException as error:
            depth = len(traceback.extract_tb(error.__traceback__))
            exits_on_purpose = isinstance(error, SystemExit) and depth <= 3
            if exits_on_purpose or is_needed(statement, tree, names):
                raise
            cause = f"{type(error).__name__}: {error}".splitlines()[0]
            is_import = isinstance(statement, (ast.Import, ast.ImportFrom))
            what = "import" if is_import else "statement"
            say_left_out(what, statement.lineno, f"it fails with {cause}")


def load(original: str) -> tuple[types.ModuleType, ast.Module]:
    module = types.ModuleType(MODULE)
    names = vars(module)
    for library in map(importlib.import_module, IMPLICIT):
        public = getattr(library, "__all__", [name for name in dir(library) if name[0] != "_"])
        names.update({n: getattr(library, n) for n in public if not hasattr(builtins, n)})
    names.update({name: importlib.import_module(name) for name in IMPLICIT})
    names.setdefault("pairwise", pairwise)
    with open(SOLUTION, encoding="utf-8") as file:
        source = file.read()
    names.update(sub=sub, xrange=range, __file__=original, __package__=join_tree(original, source))
    sys.modules[MODULE] = module
    tree = parse(source)
    run_statements(tree, names)
    return module, tree


def look_up(module: types.ModuleType, owner: str, name: str) -> tuple[Any, Any]:
    """What holds the name, and its value."""
    scope: Any = module
    for part in filter(None, owner.split(".")):
        scope = getattr(scope, part, None)
    return scope, getattr(scope, name, None)


def definitions_around(tree: ast.Module, line: int) -> list[ast.ClassDef | ast.FunctionDef]:
    """The outermost first."""
    nodes = (node for node in ast.walk(tree) if isinstance(node, (ast.ClassDef, ast.FunctionDef)))
    return [node for node in nodes if node.lineno <= line <= (node.end_lineno or 0)]


def file_of_namesake(function: Any, tree: ast.Module, line: int) -> str | None:
    """Where `function` is from, if it is neither the `def` on `line` nor a wrapper of it."""
    inner = inspect.unwrap(getattr(function, "__func__", function))
    around = definitions_around(tree, line)
    if not inspect.isfunction(inner) or not around or around[-1].lineno != line:
        return None
    file, start = inner.__code__.co_filename, inner.__code__.co_firstlineno
    may_be_wrapped = file == SOLUTION or any(node.decorator_list for node in around)
    if may_be_wrapped and "<locals>" in inner.__qualname__:
        return None
    # A function's code starts at its first decorator.
    first = min([line, *(decorator.lineno for decorator in around[-1].decorator_list)])
    return None if file == SOLUTION and first <= start <= line else file


def find(original: str, owner: str, name: str, line: int) -> Callable[[str], object] | None:
    """What calls the function with a board, on a new object if it is a method."""
    module, tree = load(original)
    scope, function = look_up(module, owner, name)
    other = file_of_namesake(function, tree, line)
    if other == SOLUTION:
        return None
    if other:
        # Whoever imports the file gets that one, so the verdict must be about it.
        warn(f"{name} on line {line} was not checked: the file imports that of {other} instead")
    if not callable(function) or inspect.isclass(function):
        return None
    if not inspect.isclass(scope):
        return lambda board: function(board)
    member = inspect.getattr_static(scope, name)
    if inspect.isfunction(member) and member.__code__.co_argcount < 2:
        if not member.__code__.co_flags & inspect.CO_VARARGS:
            return None
    if has_plain_constructor(scope):
        return lambda board: getattr(scope(), name)(board)
    if isinstance(member, (staticmethod, classmethod)):
        return lambda board: function(board)
    limit = f"{SOLUTION}:{line}: flip-game makes a new object for each board."
    os.write(2, f"{limit} Give {scope.__name__} a constructor that needs no arguments.\n".encode())
    os._exit(1)


def has_plain_constructor(owner: Any) -> bool:
    try:
        if inspect.isfunction(owner.__init__):
            inspect.signature(owner.__init__).bind(None)
    except TypeError:
        return False
    return True


def plain_states(answer: Any) -> str | None:
    """A list of states as JSON, several times as fast as the library; None for anything else."""
    if type(answer) is not list:
        return None
    try:
        text = '","'.join(answer)
    except TypeError:
        return None
    # Once the cells are deleted, only our own separators may be left.
    if text.isascii() and len(text.encode().translate(None, b"+-")) == 3 * len(answer) - 3:
        return f'["{text}"]'
    return None if answer else "[]"


def unfinished(answer: object) -> str:
    if inspect.iscoroutine(answer):
        answer.close()
    kind = type(answer).__name__
    return f"{NO_ANSWER}it returns a {kind}, not the answer: write it without async or yield"


@functools.cache
def warn_of_truthiness(is_none: bool) -> None:
    what = "None" if is_none else "not a boolean"
    warn(f"the answer is {what}, so it is judged by its truthiness")


def encoder(problem: str) -> Callable[[object, str], str]:
    encode = json.JSONEncoder(
        separators=(",", ":"), default=lambda other: {"repr": repr(other)}
    ).encode

    def next_states(answer: object, _board: str) -> str:
        if type(answer) is not list and inspect.isawaitable(answer):
            return unfinished(answer)
        if type(answer) is not list and isinstance(answer, Iterable):
            answer = answer if isinstance(answer, (str, bytes, Mapping)) else list(answer)
        return plain_states(answer) or encode(answer)

    def can_win(answer: object, board: str) -> str:
        if type(answer) is not bool:
            # None may stand for false, but a lone pair is a win by any search.
            if answer is None and board.count("++") == 1:
                return f"{NO_ANSWER}it returns None, not True: is a return missing?"
            if inspect.isawaitable(answer) or inspect.isgenerator(answer):
                return unfinished(answer)
            warn_of_truthiness(answer is None)
        return "true" if answer else "false"

    return can_win if problem == "can-win" else next_states


def serve(call: Callable[[str], object], answers: TextIO, problem: str) -> None:
    encode, descriptor = encoder(problem), answers.fileno()
    with open(BOARDS) as lines:
        boards = [line.strip('"\n') for line in lines]
    for number, board in enumerate(boards, 1):
        if number == len(boards):
            os.dup2(2, 1)
            sys.stdout = sys.stderr = io.TextIOWrapper(io.FileIO(2, "w", False), write_through=True)
        line = (encode(call(board), board) + "\n").encode()
        while line:
            line = line[os.write(descriptor, line) :]


def main(original: str, lines: str, number: str, problem: str, owner: str, name: str) -> None:
    answers = open(os.environ["FLIP_GAME_ANSWERS"], "a")
    sys.stdout = sys.stderr = MUTED
    sys.argv = [SOLUTION]
    sys.setrecursionlimit(10_000)
    try:
        call = find(original, owner, name, int(lines.split(",")[int(number)] or 0))
    except BaseException as error:
        fail(error, advice_on_loading(error))
    if pin := unmet_pin():
        warn(pin)
    print("" if call else "no function", file=answers, flush=True)
    try:
        if call:
            serve(call, answers, problem)
    except BaseException as error:
        fail(error, notes_on_crash(error))
    answers.flush()
    # Threads that the solution left behind must not keep the process alive.
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
