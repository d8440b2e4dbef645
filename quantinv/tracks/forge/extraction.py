"""Finding a strategy's code in a model's reply, however it is fenced."""

import re
import symtable
import textwrap
from typing import NamedTuple

from quantinv.tracks.models.options import FIRST_MARKING, MARKING
from quantinv.tracks.models.replies import Failure

_FENCE = re.compile(r"`{3,}[^`\n]*$|`{3,}|^[ \t]*~{3,}.*$|</?code>", re.MULTILINE)
_DEFINES_FACTORS = re.compile(r"^(def +factors\b|factors *= *lambda\b)", re.MULTILINE)
_DEFINES_POSITION = re.compile(r"^(def +position\b|position *= *lambda\b)", re.MULTILINE)
# The first line of an import, a helper, a constant, a comment or a decorator.
_SUPPORT = re.compile(r"(import|def|class) \w|from [\w.]+ import |[A-Z_][A-Z\d_]* *(:.*)?=|[#@]")
# A line that goes on with the statement above it: it is indented, or it closes a bracket.
_CONTINUATION = re.compile(r"[ \t\])}]")
_ANY_CODE = re.compile(rf"{_SUPPORT.pattern}|{_CONTINUATION.pattern}|\w+ *=|if __name__")


def extract_code(reply: str, marking: int = MARKING) -> str:
    """Return the code of a reply, or raise the failure `no_code`.

    It is the last block that defines both `factors` and `position`, or else the last block for each. Blocks that hold
    only imports, constants and helpers are put before it, if it needs them. The first marking took all such blocks.
    """
    blocks = [textwrap.dedent(block).strip("\n") + "\n" for block in _fenced_blocks(reply, marking)]
    if not any(_defines_either(block) for block in blocks):
        unfenced = textwrap.dedent(_FENCE.sub("", reply))
        blocks = [_without_prose(unfenced)]
    with_factors = [block for block in blocks if _DEFINES_FACTORS.search(block)]
    with_position = [block for block in blocks if _DEFINES_POSITION.search(block)]
    with_both = [block for block in with_factors if block in with_position]
    chosen = with_both[-1:] or with_factors[-1:] + with_position[-1:]
    if not chosen:
        raise Failure("no_code", "it defines neither factors nor position")
    support = [block for block in blocks if not _defines_either(block) and _is_support(block)]
    if marking != FIRST_MARKING:
        # Of two blocks that define a name, the one before the code is more likely part of it than an explanation.
        before = [block for block in blocks[: blocks.index(chosen[-1])] if block in support]
        needed = _needed_blocks("\n".join(chosen), [*reversed(before), *support])
        support = [block for block in dict.fromkeys(support) if block in needed]
    return "\n".join(support + chosen)


def _fenced_blocks(reply: str, marking: int) -> list[str]:
    """Return what is between each pair of fences. Tildes close backticks only in the first marking."""
    blocks = []
    opening = None
    for fence in _FENCE.finditer(reply):
        if opening is None:
            opening = fence
        elif marking == FIRST_MARKING or not (opening[0].startswith("`") and fence[0].lstrip().startswith("~")):
            blocks.append(reply[opening.end() : fence.start()])
            opening = None
    return [*blocks, reply[opening.end() :]] if opening else blocks


def _needed_blocks(code: str, candidates: list[str]) -> set[str]:
    """Return, for each name that the code or a needed block uses and lacks, the first candidate that defines it."""
    names = {block: _names_in(block) for block in dict.fromkeys(candidates)}
    first_to_define = {name: block for block in reversed(names) for name in names[block].defined}
    defined, wanted = _names_in(code)
    needed = set()
    while lacking := sorted((wanted - defined) & first_to_define.keys()):
        block = first_to_define[lacking[0]]
        needed.add(block)
        defined = defined | names[block].defined
        wanted = wanted | names[block].used
    return needed


class _Names(NamedTuple):
    """These are the global names that some code defines, and those that it uses."""

    defined: set[str]
    used: set[str]


def _names_in(code: str) -> _Names:
    """Find the global names of some code, without running it. Code that is not Python has none."""
    try:
        top = symtable.symtable(code, "reply", "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return _Names(set(), set())
    defined = {symbol.get_name() for symbol in top.get_symbols() if symbol.is_assigned() or symbol.is_imported()}
    used = set()
    scopes = [top]
    for scope in scopes:
        scopes += scope.get_children()
        used |= {symbol.get_name() for symbol in scope.get_symbols() if symbol.is_referenced() and symbol.is_global()}
    return _Names(defined, used)


def _defines_either(code: str) -> bool:
    return bool(_DEFINES_FACTORS.search(code) or _DEFINES_POSITION.search(code))


def _is_support(block: str) -> bool:
    """Say whether a block holds only imports, constants and helpers, as against a recap or an example of use."""
    if not _SUPPORT.match(block):
        return False
    return all(_SUPPORT.match(line) or _CONTINUATION.match(line) for line in block.splitlines() if line)


def _without_prose(text: str) -> str:
    """Cut away the sentences before the first line of code, and those after the last of the two functions."""
    lines = text.splitlines()
    starts = [index for index, line in enumerate(lines) if _SUPPORT.match(line) or _DEFINES_FACTORS.match(line)]
    definitions = [index for index, line in enumerate(lines) if _defines_either(line)]
    end = max(definitions, default=len(lines)) + 1
    while end < len(lines) and (not lines[end] or _ANY_CODE.match(lines[end])):
        end += 1
    return "\n".join(lines[min(starts, default=0) : end]) + "\n"
