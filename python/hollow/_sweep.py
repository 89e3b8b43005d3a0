"""Sweeps, on this machine or through an executor. The core plans, runs and collects them."""

import functools
import json
import warnings
from concurrent.futures import Executor, InterpreterPoolExecutor, as_completed
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from hollow import _core
from hollow._values import PathLike

# Enough to keep a large cluster even, and few enough that short runs are not lost in the post.
MOST_TASKS = 1024


class DaskClient(Protocol):
    def get_executor(self) -> Any: ...
    def submit(self, func: Any, /, *args: Any) -> Any: ...


class SweepResult(NamedTuple):
    results: Path
    """results.csv, with a row for each run."""
    census: Path
    report: Path
    runs: int
    ran: int
    """Those that were missing, and that this call did."""
    failed: int


def sweep(
    spec: PathLike,
    out: PathLike,
    executor: Executor | DaskClient | None = None,
    *,
    jobs: int = 0,
) -> SweepResult:
    """Runs the sweep file ``spec`` into the folder ``out``, as ``hollow sweep`` does.

    Called again, it does only what is missing. A run that fails gives a warning and a row of
    results.csv, and does not stop the others.

    Args:
        executor: any ``concurrent.futures`` executor, or a Dask client. Its workers need this
            package, but none of the files. An ``InterpreterPoolExecutor`` counts as none.
        jobs: with no executor, the runs at once; 0 is as many as the cores and memory allow.
    """
    with closing(_core.SweepFolder(Path(spec), Path(out))) as folder:
        # The module cannot load in a subinterpreter, and runs need none, since they hold no GIL.
        if executor is None or isinstance(executor, InterpreterPoolExecutor):
            folder.run_missing(jobs)
        elif isinstance(executor, Executor):
            _send_out(folder, executor, folder.bundle())
        else:
            # As a task's result it goes to each worker once, and is made again if its holder dies.
            _send_out(folder, executor.get_executor(), executor.submit(bytes, folder.bundle()))
        summary = json.loads(folder.collect())
    if summary["failed"]:
        first = summary["failures"][0]
        message = (
            f"{summary['failed']} runs failed; the first, run {first['run']}: {first['error']}"
        )
        warnings.warn(message, stacklevel=2)
    files = (Path(out, name) for name in ("results.csv", "census.csv", "report.html"))
    results, census, report = files
    return SweepResult(results, census, report, summary["runs"], summary["ran"], summary["failed"])


def _send_out(folder: _core.SweepFolder, executor: Executor, bundle: Any) -> None:
    missing = folder.missing()
    batches = [missing[first::MOST_TASKS] for first in range(min(len(missing), MOST_TASKS))]
    tasks = {executor.submit(_run_batch, bundle, batch): batch for batch in batches}
    try:
        for task in as_completed(tasks):
            batch = tasks.pop(task)
            try:
                records = task.result()
            except Exception as error:
                for run in batch:
                    folder.fail(run, f"its worker failed: {error!r}")
            else:
                for record in records:
                    folder.add(record)
    finally:
        for task in tasks:
            task.cancel()


@functools.lru_cache(maxsize=1)
def _unbundled(bundle: bytes) -> _core.Sweep:
    return _core.Sweep.unbundle(bundle)


def _run_batch(bundle: bytes, runs: list[int]) -> list[bytes]:
    return [_unbundled(bundle).run(run) for run in runs]
