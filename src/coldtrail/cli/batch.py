"""`coldtrail new --count`"""

import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from coldtrail.generate.options import Options

_HUNTS_A_WORKER = 10
"""With fewer, starting it costs more than it saves."""
_MAX_WORKERS = 8


def make_batch(seed: str, options: "Options", count: int, folder: Path, force: bool) -> None:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    make = partial(_make_one, seed, options, count, folder, force)
    make(1)  # so that an impossible request shows its error without an empty bar
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    # With no thread to refresh it, which a fork could catch holding a lock.
    with Progress(*columns, console=Console(stderr=True), auto_refresh=False) as progress:
        task = progress.add_task("Hunts", total=count, completed=1)
        for _ in _each_done(make, range(2, count + 1)):
            progress.update(task, advance=1, refresh=True)
    print(f"Wrote {count} hunt{'s' * (count > 1)} to {folder}, from the seeds {seed}-1 to {seed}-{count}.")


def _make_one(seed: str, options: "Options", count: int, folder: Path, force: bool, number: int) -> None:
    from coldtrail.base.files import slug
    from coldtrail.generate.hunt import generate_case
    from coldtrail.render.folder import write_hunt

    case = generate_case(f"{seed}-{number}", options)
    write_hunt(case, folder / f"{number:0{len(str(count))}}-{slug(case.title)}", force, options.tables)


def _each_done(make: Callable[[int], None], numbers: range) -> Iterator[None]:
    from concurrent.futures import ProcessPoolExecutor

    workers = min(os.cpu_count() or 1, _MAX_WORKERS, len(numbers) // _HUNTS_A_WORKER)
    try:
        pool = ProcessPoolExecutor(workers) if workers > 1 else None
    except (OSError, NotImplementedError):  # some sandboxes have no semaphores
        pool = None
    if pool is None:
        yield from map(make, numbers)
        return
    try:
        yield from pool.map(make, numbers)
    finally:
        pool.shutdown(cancel_futures=True)
