import textwrap

import pytest

from quantinv.tracks.forge.extraction import extract_code
from quantinv.tracks.models.options import FIRST_MARKING
from quantinv.tracks.models.replies import Failure

BOTH = "def factors(bars):\n    return {}\ndef position(f, state):\n    return 1\n"


@pytest.mark.parametrize(
    "reply",
    [
        BOTH,
        f"Here it is:\n```python\n{BOTH}```\nUse it so:\n```\nposition(f, {{}})\n```",
        f"```py\ndef factors(x): 1 / 0\ndef position(x): 1 / 0\n```\nBetter: ```Python\n{BOTH}```",
        f"~~~\n{BOTH}~~~",
        f"```python\n{BOTH}``` So:\n```\nposition = 0.6 if x else 0\n```\n```\ndef position(f, state): ...\n```",
        f'Use `sma`: ```python title="s.py"\n{BOTH}```',
        f"Sure, here it is:\n\n{BOTH}\nIt holds the asset.",
        f"<code>\n{BOTH}</code>",
        f"```python\n{BOTH}",
        "1. The code:\n" + textwrap.indent(f"```python\n{BOTH}```", "   "),
        "```python\n" + BOTH.replace("def position", "```\nand then\n```python\ndef position") + "```",
    ],
)
def test_the_code_is_found_however_it_is_fenced(reply):
    code = extract_code(reply)
    assert code.split() == BOTH.split()
    assert code.startswith("def factors")


def test_blocks_of_constants_and_helpers_are_kept():
    code = BOTH.replace("return 1", "return helper(PARAMS)")
    blocks = ["PARAMS = {\n    'n': 5,\n}\n", code, "def helper(): pass\n", "print(1)\n"]
    reply = "\n".join(f"```\n{block}```" for block in blocks)
    assert extract_code(reply).split() == f"PARAMS = {{ 'n': 5, }} def helper(): pass {code}".split()


def test_prose_is_no_code():
    with pytest.raises(Failure, match="neither"):
        extract_code("I would define factors and a position.\n```\nprint(1)\n```")


def test_a_line_of_tildes_in_a_string_does_not_close_a_block_of_backticks():
    code = f'RULE = """\n~~~~\n"""\n{BOTH}'
    assert extract_code(f"```python\n{code}```") == code
    assert extract_code(f"```python\n{code}```", FIRST_MARKING) != code
