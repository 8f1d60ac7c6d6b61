"""`coldtrail season`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from coldtrail.cli.common import (
    AfterOption,
    AvoidOption,
    ForceOption,
    HuntersOption,
    LevelOption,
    PartyOption,
    SystemOption,
    TablesOption,
    command_group,
    packs_for,
    reporting_errors,
    warn,
)

if TYPE_CHECKING:
    from coldtrail.season.advancing import Advance
    from coldtrail.season.history import History

season = command_group("Make a run of hunts that adds up to one story.", "season new --episodes 8")


@season.command()
def new(
    episodes: Annotated[int, typer.Option(metavar="N", help="How many hunts, 4 to 12.")] = 6,
    seed: Annotated[str | None, typer.Option(help="Any text. The same seed and options give the same season.")] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where to write.", show_default="a folder named for the title")
    ] = None,
    arc: Annotated[str | None, typer.Option(metavar="ID", help="The story. `tables show arc` lists them.")] = None,
    system: SystemOption = None,
    party: PartyOption = None,
    hunters: HuntersOption = None,
    level: LevelOption = None,
    region: Annotated[str | None, typer.Option(metavar="ID", help="Stay in one region, such as midwest.")] = None,
    frame: Annotated[
        Literal["road", "professional"],
        typer.Option(case_sensitive=False, help="Are the hunters passing through, or hired?"),
    ] = "road",
    length: Annotated[
        Literal["standard", "long"], typer.Option(case_sensitive=False, help="An evening for each hunt, or two.")
    ] = "standard",
    avoid: AvoidOption = None,
    after: AfterOption = None,
    packs: TablesOption = None,
    force: ForceOption = False,
) -> None:
    """Make a season: an overview, and a folder for each episode.

    Example: coldtrail season new --episodes 8 --out autumn
    """
    from coldtrail.base.files import refuse_to_overwrite, write_files
    from coldtrail.generate.library import open_library
    from coldtrail.generate.options import Options
    from coldtrail.generate.precedent import cases_in
    from coldtrail.generate.seeds import fresh_seed
    from coldtrail.render.folder import unused_folder
    from coldtrail.render.season_folder import OVERVIEW_FILE, files_for
    from coldtrail.rules.parties import read_party
    from coldtrail.season.making import generate_season
    from coldtrail.season.weaving import town_of

    with reporting_errors():
        options = Options(
            region=region,
            frame=frame,
            length=length,
            avoid=tuple(tag for tags in avoid or () for tag in tags.split(",")),
            system=system,
            party=read_party(party, system) if party else None,
            hunters=hunters,
            level=level,
            after=cases_in(after) if after else (),
            tables=packs or (),
        )
        warn(open_library(options.tables).warnings)
        whole, hunts = generate_season(fresh_seed() if seed is None else seed, episodes, options, arc)
        assert whole.season
        folder = out or unused_folder(whole.title)
        files = files_for(whole, folder, options.tables)
        for name, hunt in zip(whole.season.folders, hunts, strict=True):
            files |= files_for(hunt, folder / name, options.tables)
        if not force:
            refuse_to_overwrite(*files)
        write_files(files)
    print(f"{whole.title}\n{whole.tagline}\n")
    for number, hunt in enumerate(hunts, start=1):
        print(f"{number:>2}  {hunt.title}: {town_of(hunt)}")
    print(f"\nSeed  {whole.seed}\nRead  {folder / OVERVIEW_FILE}")


@season.command("next")
def next_episode(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The season's folder.")] = Path(),
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Say what would change, and write nothing.")] = False,
) -> None:
    """Bring the episodes to come in line with the play logs, and print a recap for the players.

    Example: coldtrail season next autumn
    """
    import sys

    from coldtrail.base.files import read_text, write_files
    from coldtrail.generate.library import open_library
    from coldtrail.play.log import log_path, read_log
    from coldtrail.play.state import Play
    from coldtrail.render.recap import recap_text
    from coldtrail.render.season_folder import files_for, is_untouched, open_season
    from coldtrail.render.templates import Templates
    from coldtrail.rules.cases import open_case
    from coldtrail.season.advancing import advanced
    from coldtrail.season.history import History

    with reporting_errors():
        arc, episodes = open_season(open_case(folder))
        packs, logs = packs_for(arc), [read_log(log_path(each.path)) for each in episodes]
        warn(warning for log in logs for warning in log.warnings)
        history = History([Play(each.case, log.standing) for each, log in zip(episodes, logs, strict=True)])
        coming = dict(list(enumerate(episodes, start=1))[history.reached :])
        untouched = [number for number, each in coming.items() if is_untouched(each, packs)]
        advance = advanced(open_library(packs).tables, arc.case, history, untouched)
        files = files_for(advance.arc, arc.path.parent, packs) if is_untouched(arc, packs) else {}
        for number in untouched:
            files |= files_for(advance.episodes[number - 1], coming[number].path.parent, packs)
        changed = {path: text for path, text in files.items() if not path.exists() or read_text(path) != text}
        recap = recap_text(arc.case.title, history, Templates(packs))
        if not dry_run:
            write_files(changed)
    print(recap)
    rewritten = [number for number in untouched if coming[number].path in changed]
    notes = _notes(history, advance, rewritten, [number for number in coming if number not in untouched], dry_run)
    notes += [f"Next: {each.path.with_name('brief.md')}" for each in list(coming.values())[:1]]
    print("\nFor the GM:", *(f"  {note}" for note in notes), sep="\n", file=sys.stderr)


def _notes(history: "History", advance: "Advance", rewritten: list[int], edited: list[int], dry_run: bool) -> list[str]:
    from coldtrail.tables.grammar import listed

    notes = [
        f"{name} died in episode {number}, and someone else takes that part." for _, name, number in history.deaths
    ]
    for number, earlier in ((number, each) for number, loose in advance.loose.items() for each in loose):
        notes.append(
            f"The creature of episode {earlier} comes back in {number}. If it was ended, record `lost creature` there."
        )
    notes += [
        f"The missed clue {clue.id} moves to episode {number}."
        for number, clues in advance.moved.items()
        for clue in clues
    ]
    notes += [f"No episode is left that could take the missed clues to `{goal}`." for goal in advance.stranded]
    if edited:
        notes.append(f"Left alone, as you have edited: {listed(list(map(str, edited)))}. Carry changes over by hand.")
    done = "Would rewrite" if dry_run else "Rewrote"
    return [*notes, f"{done}: {listed(list(map(str, rewritten)))}." if rewritten else "No episode needed rewriting."]
