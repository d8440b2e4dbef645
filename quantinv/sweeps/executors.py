"""Where a sweep's tasks run: on this machine's cores, or on a Dask cluster."""

import logging
import os
import pickle
import threading
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from quantinv.benchmark.benchmark import Benchmark
from quantinv.core.errors import InputError, short_repr
from quantinv.io import files
from quantinv.sweeps.plan import Participant
from quantinv.sweeps.pool import WorkerPool
from quantinv.sweeps.tasks import SweepTask, TaskOutcome, TaskRunner
from quantinv_metric import scoring

logger = logging.getLogger(__name__)

T = TypeVar("T")
# Each worker holds the proposals, and a run's view of them. By default their copies take no more bytes than this.
_BYTES_FOR_COPIES = 500_000_000
_LEAST_DEFAULT_JOBS = 2
# Any of these may log a lost scheduler. Dask sets a level on each one, so silencing the first alone is not enough.
_DASK_LOGGERS = ("distributed", "distributed.client", "tornado.application")


class Executor(NamedTuple):
    """This hands work to a `WorkerPool` somewhere. Dask's futures stand in for the standard library's.

    Attributes:
        submit: Starts a task.
        load: Starts to load a user's code, to see that it can be loaded.
        slots: Says how many tasks can run at once.
    """

    submit: Callable[[SweepTask], Future[TaskOutcome]]
    load: Callable[[Participant], Future[None]]
    slots: Callable[[], int]


@contextmanager
def local_executor(runner: TaskRunner, jobs: int | None) -> Iterator[Executor]:
    """Run tasks in `jobs` processes on this machine, or else in `default_jobs`."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    slots = jobs or default_jobs(runner.plan.benchmark, cores or 1)
    # The pool is closed first, which frees the threads that wait for its workers.
    with ThreadPoolExecutor(slots) as threads, closing(WorkerPool(runner)) as pool:
        yield Executor(
            submit=lambda task: threads.submit(pool.run_task, task),
            load=lambda participant: threads.submit(pool.load, participant),
            slots=lambda: slots,
        )


def default_jobs(benchmark: Benchmark, cores: int) -> int:
    """Return one for each core, or fewer if so many copies of a large benchmark could fill the memory."""
    size = sum(records.proposals.nbytes for records in benchmark.frozen_and(()))
    fit_in_memory = max(_LEAST_DEFAULT_JOBS, _BYTES_FOR_COPIES // size)
    if fit_in_memory < cores:
        logger.info(f"The benchmark is large, so {fit_in_memory} of the {cores} cores are used; --jobs N takes more.")
    return min(cores, fit_in_memory)


@contextmanager
def cluster_executor(runner: TaskRunner, address: str) -> Iterator[Executor]:
    """Run tasks through the Dask scheduler at `address`. Each Dask worker keeps a `WorkerPool` for the sweep."""
    try:
        import distributed
    except ImportError:
        raise InputError("a scheduler needs Dask, the cluster extra: pip install distributed") from None
    cluster_errors = (distributed.KilledWorker, CancelledError, ConnectionError, distributed.comm.CommClosedError)
    sweep_id = uuid.uuid4().hex
    pickled_runner = pickle.dumps(runner)
    try:
        client = distributed.Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"no Dask scheduler answers at {short_repr(address)}: {error}") from None
    with _without_dask_log(), client:
        try:
            if not client.nthreads():
                logger.warning("Waiting for a worker to join %s.", address)
            # As a task, and not as scattered data, it is sent once and still outlives any worker.
            shared_runner = client.submit(bytes, pickled_runner, pure=False)
            call_pool = partial(
                client.submit, _call_pool_on_dask_worker, sweep_id, _source_digest(), shared_runner, pure=False
            )
            yield Executor(
                submit=partial(call_pool, WorkerPool.run_task),
                load=partial(call_pool, WorkerPool.load),
                slots=lambda: max(1, sum(client.nthreads().values())),
            )
        except InputError:
            raise
        except Exception as error:
            # A client without its scheduler raises errors of many types, by how far it has got with closing.
            if client.status != "running":
                cause = f"the scheduler at {short_repr(address)} is lost"
            elif isinstance(error, cluster_errors):
                cause = str(error)
            else:
                raise
            raise InputError(f"the cluster failed ({cause}); run the sweep again to resume") from error
        finally:
            with suppress(Exception):  # The cluster may be gone, and its workers' processes with it.
                client.run(_close_on_dask_worker, sweep_id, on_error="ignore", callback_timeout=5)


@contextmanager
def _without_dask_log() -> Iterator[None]:
    """Keep Dask from logging a traceback for a lost scheduler, which the sweep reports in its own words."""
    levels = {name: logging.getLogger(name).level for name in _DASK_LOGGERS}
    for name in levels:
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        for name, level in levels.items():
            logging.getLogger(name).setLevel(level)


# In a Dask worker, these are the pools by the id of their sweep. That of a sweep that is over is `None`.
_pools: dict[str, WorkerPool | None] = {}
_pools_lock = threading.Lock()


def _call_pool_on_dask_worker(
    sweep_id: str, source_digest: str, pickled_runner: bytes, action: Callable[..., T], argument: object
) -> T:
    """Call a method of this machine's pool for the sweep, and start that pool if this is its first call."""
    if source_digest != _source_digest():
        raise InputError("a worker has another version of quantinvbench; install the same one everywhere")
    with _pools_lock:
        if sweep_id not in _pools:
            _pools[sweep_id] = WorkerPool(pickle.loads(pickled_runner))
        pool = _pools[sweep_id]
    if pool is None:
        raise InputError("the sweep has been stopped")
    return action(pool, argument)


def _close_on_dask_worker(sweep_id: str) -> None:
    with _pools_lock:
        pool = _pools.get(sweep_id)
        _pools[sweep_id] = None
    if pool is not None:
        pool.close()


@cache
def _source_digest() -> str:
    """Hash the installed source, so that every machine of a cluster is known to run the same code."""
    packages = (Path(__file__).parents[1], Path(scoring.__file__).parent)
    paths = [path for package in packages for path in sorted(package.rglob("*.py"))]
    return files.sha256(b"".join(path.read_bytes() for path in paths))
