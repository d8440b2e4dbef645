import logging
import re
import socket
import subprocess
import sys
import threading

import distributed
import pandas as pd
import pytest

import quantinv
from invented import ROOT
from quantinv.core.errors import InputError
from quantinv.sweeps.executors import cluster_executor
from sweeping import STEADY, logged, wait_for

pytestmark = pytest.mark.slow


@pytest.fixture
def cluster(here):
    """Start a scheduler and two workers on loopback, and yield its address and the three processes."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    address = f"tcp://127.0.0.1:{port}"
    dask = [sys.executable, "-m", "dask"]
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    worker = [*dask, "worker", address, *local, "--nthreads", "1", "--no-nanny", "--local-directory", str(here)]
    commands = ([*dask, "scheduler", *local, "--port", str(port)], worker, worker)
    processes = [subprocess.Popen(command, stderr=subprocess.DEVNULL) for command in commands]
    try:
        with distributed.Client(address, timeout=90) as client:
            client.wait_for_workers(2, timeout=90)
        yield address, processes
    finally:
        for process in processes:
            process.kill()
            process.wait()


@pytest.fixture
def clients(monkeypatch):
    """Return a list that gets each Dask client that is opened from now on."""
    opened = []
    open_client = distributed.Client

    def open_and_keep(*arguments, **options):
        opened.append(open_client(*arguments, **options))
        return opened[-1]

    monkeypatch.setattr(distributed, "Client", open_and_keep)
    return opened


def test_a_cluster_gives_the_same_rows_though_a_worker_is_killed(cluster):
    address, (_, worker, _) = cluster
    methods = ["logging_method.py:m,pause=0.03", "krum", STEADY]
    options = {"attack": ["drift", "replay", f"{ROOT}/examples/my_attack.py:pump"], "f": 2}
    killed_at = []

    def kill():
        wait_for(lambda: len(logged()) >= 30)
        worker.kill()
        killed_at.append(len(logged()))

    threading.Thread(target=kill, daemon=True).start()
    on_cluster = quantinv.sweep(methods, scheduler=address, **options)
    assert 30 <= killed_at[0] < 136
    pd.testing.assert_frame_equal(on_cluster, quantinv.sweep(methods, **options), check_exact=True)


def test_losing_the_scheduler_gives_a_message_and_no_traceback(cluster, here):
    address, (scheduler, _, _) = cluster
    arguments = ["sweep", "--method", "logging_method.py:m,pause=0.1", "--scheduler", address, "--output", "r.parquet"]
    sweep = subprocess.Popen([sys.executable, "-m", "quantinv", *arguments], stderr=subprocess.PIPE, text=True)
    wait_for(lambda: len(logged()) >= 20)
    scheduler.kill()
    _, said = sweep.communicate(timeout=120)
    assert sweep.returncode == 2, said
    assert re.fullmatch(r"error: the cluster failed .*run the sweep again to resume\n", said, re.DOTALL), said
    assert "Traceback" not in said
    assert (here / "r.parquet.resume").exists()


def test_messages_on_their_way_to_a_lost_scheduler_log_no_traceback(cluster, clients, monkeypatch):
    address, (scheduler, _, _) = cluster
    records = []
    monkeypatch.setattr(logging.Logger, "handle", lambda _, record: records.append(record))

    def lose_the_scheduler_between_two_messages():
        # This runs in the client's own thread, so that the client cannot notice the loss first.
        stream = clients[-1].scheduler_comm
        scheduler.kill()
        stream.send({"op": "heartbeat-client"})
        stream.comm.abort()
        stream.send({"op": "heartbeat-client"})

    with cluster_executor(None, address):
        clients[-1].loop.add_callback(lose_the_scheduler_between_two_messages)
        wait_for(lambda: clients[-1].status == "closed")
    from_dask = [record for record in records if record.name.startswith(("distributed", "tornado"))]
    assert [record.getMessage() for record in from_dask if record.exc_info] == []


@pytest.mark.parametrize(
    ("status", "use"),
    [
        pytest.param("connecting", lambda executor: executor.slots(), id="counting slots at once"),
        pytest.param("closed", lambda executor: executor.slots(), id="counting slots later"),
        pytest.param("closed", lambda executor: executor.submit(None), id="submitting later"),
    ],
)
def test_a_lost_scheduler_is_named_whenever_it_is_next_used(cluster, clients, status, use):
    address, (scheduler, _, _) = cluster

    def lose_and_use():
        with cluster_executor(None, address) as executor:
            scheduler.kill()
            wait_for(lambda: clients[-1].status in (status, "closed"))
            use(executor)

    with pytest.raises(InputError, match=r"the cluster failed \(the scheduler at .* is lost\); run the sweep again"):
        lose_and_use()


def test_an_error_of_the_sweep_itself_is_not_blamed_on_the_cluster(cluster):
    address, _ = cluster
    with pytest.raises(OSError, match="the disk is full"), cluster_executor(None, address):
        raise OSError("the disk is full")


def test_a_cluster_gives_the_same_rows_under_attacks_that_ask(cluster):
    address, _ = cluster
    methods = ["anchored", "centered_clipping", STEADY]
    attack = f"{ROOT}/examples/my_search.py:old_proposals"
    options = {"suite": "v3", "attack": attack, "f": 2, "coalitions": 3, "queries": 24}
    on_cluster = quantinv.sweep(methods, scheduler=address, **options)
    assert (on_cluster.status == "ok").all()
    pd.testing.assert_frame_equal(on_cluster, quantinv.sweep(methods, **options), check_exact=True)
