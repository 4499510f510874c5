"""`triominos site`."""

import argparse
import sys

from triominos.drawing.paper.area import PAPERS
from triominos.languages.printable import printable
from triominos.lessons.own import find_notebook, own_folder, unlisted_lessons
from .building import site_files
from .folder import own_files, put
from .notebooks import OwnLesson
from .trouble import SiteTrouble


def make_site(args: argparse.Namespace) -> int:
    folder = args.out.expanduser().absolute()
    named = [find_notebook(each, args.folder).resolve() for each in args.lessons]
    own = [*map(OwnLesson.read, dict.fromkeys(named or unlisted_lessons(own_folder(args.folder))))]
    try:
        own_files(folder)
        put(folder, files := site_files(own, [args.paper] if args.paper else [*PAPERS]))
    except (SiteTrouble, OSError) as trouble:
        print(printable(f"The site was not made. {trouble}"), file=sys.stderr)
        return 2
    size = sum(map(len, files.values())) // 10**6
    for line in (
        f"The site is in {folder}: {len(files)} files, {size} MB.",
        *(f"It has your lesson “{each.plan.title}”, from {each.path.name}." for each in own),
        "Copy the folder to any web host. For QR codes, run: triominos links --site ADDRESS",
        f'To try it here, run: python -m http.server --bind 127.0.0.1 --directory "{folder}"',
    ):
        print(printable(line))
    return 0
