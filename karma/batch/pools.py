"""Where the work runs: in this process, in a process a core, or on a Dask cluster."""

import logging
import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import Connection
from queue import SimpleQueue

from karma.batch.chunks import Task
from karma.batch.progress import say
from karma.batch.work import Job, Result, work
from karma.errors import KarmaError

AHEAD = 4  # Chunks in flight for each worker, so that a long article does not idle the others.
THREAD_SETTINGS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "RAYON_NUM_THREADS")

Pending = Callable[[], list[Result]]  # Waits for the results.


class WorkerLost(KarmaError):
    """The run stopped, but can be resumed."""


@dataclass(frozen=True)
class Pool:
    submit: Callable[[list[Task]], Pending]
    room: Callable[[], int]  # How many chunks may be in flight.


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def this_process(job: Job) -> Iterator[Pool]:
    yield Pool(lambda tasks: partial(work, job, tasks), lambda: 1)


@contextmanager
def processes(job: Job, count: int) -> Iterator[Pool]:
    """Each worker has a pipe of its own.

    ProcessPoolExecutor shares one, so it hangs if a worker is killed while answering, and its workers
    outlive a killed parent.
    """
    context = multiprocessing.get_context("spawn")
    idle: SimpleQueue[Connection] = SimpleQueue()
    workers = []

    def ask(tasks: list[Task]) -> list[Result]:
        pipe = idle.get()
        try:
            pipe.send(tasks)
            answer: list[Result] | KarmaError = pipe.recv()
        except (EOFError, OSError) as error:
            raise WorkerLost(
                f"a worker died{_near(tasks)}; if memory ran out, use fewer --workers"
            ) from error
        finally:
            idle.put(pipe)
        if isinstance(answer, KarmaError):
            raise answer
        return answer

    threads = ThreadPoolExecutor(count)
    try:
        for _ in range(count):
            ours, theirs = context.Pipe()
            worker = context.Process(target=_serve, args=(job, theirs), daemon=True)
            with _ignoring_interrupts():
                worker.start()
            workers.append(worker)
            theirs.close()
            idle.put(ours)
        yield Pool(lambda tasks: threads.submit(ask, tasks).result, lambda: AHEAD * count)
    finally:
        for worker in workers:
            worker.kill()
            worker.join()
        threads.shutdown(cancel_futures=True)


@contextmanager
def _ignoring_interrupts() -> Iterator[None]:
    """A child inherits this, so Ctrl-C is the parent's to report even while the child is starting."""
    previous = None
    with suppress(ValueError):  # Only the main thread may set it.
        previous = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        if previous is not None:
            signal.signal(signal.SIGINT, previous)


def _serve(job: Job, pipe: Connection) -> None:
    os.environ.update(dict.fromkeys(THREAD_SETTINGS, "1"))
    with suppress(EOFError, ConnectionError):  # The parent has gone.
        while True:
            tasks = pipe.recv()
            try:
                pipe.send(work(job, tasks))
            except KarmaError as error:
                pipe.send(error)


@contextmanager
def cluster(job: Job, address: str) -> Iterator[Pool]:
    """Dask itself gives a dead worker's chunks to another."""
    try:
        from distributed import Client, KilledWorker
        from distributed.comm.addressing import get_address_host_port
    except ImportError as error:
        raise KarmaError("--scheduler needs Dask; run: pip install 'karma-metaphor[cluster]'") from error
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        get_address_host_port(address)  # A client made with a malformed one prints a traceback at exit.
        client = Client(address, timeout=10, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise KarmaError(
            f"no Dask scheduler answers at {address}; give one such as tcp://HOST:8786"
        ) from error

    def submit(tasks: list[Task]) -> Pending:
        # Bound in a partial, since Dask would otherwise search the articles for futures.
        future = client.submit(partial(work, job, tasks), pure=False)

        def result() -> list[Result]:
            try:
                results: list[Result] = future.result()
            except (KilledWorker, CancelledError, OSError) as error:
                raise WorkerLost(f"the cluster failed{_near(tasks)} ({type(error).__name__})") from error
            return results

        return result

    def threads() -> int:
        try:
            return sum(client.nthreads().values())  # type: ignore[no-untyped-call]
        except (OSError, RuntimeError) as error:
            raise WorkerLost(f"the scheduler at {address} stopped answering") from error

    with client:
        if not threads():
            say(f"note: waiting for a worker to join the scheduler at {address}")
        yield Pool(submit, lambda: AHEAD * max(1, threads()))


def _near(tasks: list[Task]) -> str:
    return f" at or soon after {tasks[0].place}" if tasks else ""
