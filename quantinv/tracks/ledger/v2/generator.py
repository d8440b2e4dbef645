"""Generating the tasks of protocol v2. Each has books of its own, so no task gives another's policies away."""

import logging
from decimal import localcontext

from quantinv.books.bookkeeping import PRECISION
from quantinv.books.quotes import Quotes
from quantinv.tracks.draws import Draws
from quantinv.tracks.ledger.prompts import HISTORY_KEY
from quantinv.tracks.ledger.rubric import stored_line_rubric
from quantinv.tracks.ledger.solver import Unsettled
from quantinv.tracks.ledger.synthetic.generator import load_quotes, to_folder
from quantinv.tracks.ledger.synthetic.organisations import ORGANISATION_NAMES
from quantinv.tracks.ledger.tasks import TaskFolder
from quantinv.tracks.ledger.v2.history import History
from quantinv.tracks.ledger.v2.inference import Inference
from quantinv.tracks.ledger.v2.policies import draw_silent_group
from quantinv.tracks.ledger.v2.scenarios import ASKED, KINDS
from quantinv.tracks.storage.schema import JsonObject

logger = logging.getLogger(__name__)

TASKS = len(ORGANISATION_NAMES) * len(ASKED)
_MOST_ATTEMPTS = 200
_DRAWS_OF_ENTRIES = 4


def generate_tasks(seed: int, limit: int | None = None) -> list[TaskFolder]:
    """Return the first `limit` tasks of a seed. Organisations and kinds take turns, so the first few span them."""
    indices = range(TASKS)[:limit]
    if len(indices) > len(ASKED):
        logger.info("Generating %s tasks, which takes up to a second each.", len(indices))
    quotes = load_quotes()
    with localcontext(PRECISION):
        return [_draw_task(seed, index, quotes) for index in indices]


def _draw_task(seed: int, index: int, quotes: Quotes) -> TaskFolder:
    """Draw books until their earlier entries settle the transaction."""
    name, depth = ASKED[index % len(ASKED)]
    for attempt in range(_MOST_ATTEMPTS):
        group = draw_silent_group(Draws("ledger-v2", seed, index, attempt), index % len(ORGANISATION_NAMES))
        history = History(group, name, depth, quotes, ("ledger-v2", seed, index, attempt))
        # Where all invoices share one account, a payment run could be posted without applying it to them.
        is_too_short = name == "payment_run" and len(history.transaction.lines) < 4
        evidence = None if is_too_short else _draw_settling_evidence(history)
        if evidence:
            break
    else:
        raise RuntimeError(f"no books were found that settle task {index + 1} of the seed {seed}")
    transaction = history.transaction
    varied = [f"{topic} varies by {decider}" for topic, decider in history.varied.items()]
    transaction.tags += [name, depth.name, *varied]
    return to_folder(index + 1, transaction, evidence, stored_line_rubric(KINDS[name].family))


def _draw_settling_evidence(history: History) -> JsonObject | None:
    """Draw a few sets of earlier entries for one transaction, and return the evidence of the first that settles it."""
    for _ in range(_DRAWS_OF_ENTRIES):
        history.draw_entries()
        evidence = _evidence(history)
        if history.has_precedents() and _is_settled(evidence, history):
            return evidence
    return None


def _evidence(history: History) -> JsonObject:
    """Return all that the model is shown, with the earlier entries before the transaction."""
    group = history.group
    own = history.transaction.evidence.to_json()
    del own["postingRules"]
    return {"organizationName": group.name, "groupParent": group.parent, HISTORY_KEY: history.posted_entries(), **own}


def _is_settled(evidence: JsonObject, history: History) -> bool:
    """Say whether the entries leave one answer, and do not hide a variant that holds for it.

    That answer is not compared with the expected one here, so that the self-test can find where they differ.
    """
    try:
        inference = Inference(evidence)
        inference.answer()
    except Unsettled:
        return False
    return all(history.group.rules[topic] in inference.options(topic) for topic in history.varied)
