"""Fuzzes one parser, guided by coverage. It needs `pip install atheris`.

python scripts/fuzz.py dice|table_text|importers|outline|case_file|party|play_log [--seconds 180]

It stops at the first traceback, hang or 2 GB of memory, and leaves that input in the current folder.
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path

import atheris

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))
os.environ["COLDTRAIL_TABLES"] = os.devnull  # not the developer's own
with atheris.instrument_imports(include=["coldtrail"]):
    import parsers

_ODD_WORDS = (
    "0",
    "-1",
    "99999999999999999999",
    "1e999",
    "nan",
    "\u00b2",
    "\u0663",
    "\u2028",
    "\u0130",
    "null",
    "[]",
    "{}",
)


def main() -> None:
    by_name = {parser.__name__: parser for parser in parsers.PARSERS}
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("parser", choices=by_name)
    arguments.add_argument("--seconds", type=int, default=180)
    asked = arguments.parse_args()
    parser = by_name[asked.parser]
    with tempfile.TemporaryDirectory() as scratch:
        folder, corpus, words = Path(scratch), Path(scratch, "corpus"), Path(scratch, "words")
        corpus.mkdir()
        for number, sample in enumerate(parsers.PARSERS[parser]):
            (corpus / str(number)).write_text(sample, encoding="utf-8")
            parsers.survive(parser, sample, folder)  # so that first imports do not count as a hang
        words.write_text(
            "".join('"' + "".join(f"\\x{byte:02x}" for byte in word.encode()) + '"\n' for word in _ODD_WORDS)
        )
        flags = [f"-max_total_time={asked.seconds}", "-timeout=20", "-rss_limit_mb=2000", f"-dict={words}"]
        atheris.Setup(
            [sys.argv[0], str(corpus), *flags],
            lambda data: parsers.survive(parser, data.decode(errors="surrogateescape"), folder),
        )
        atheris.Fuzz()


if __name__ == "__main__":
    main()
