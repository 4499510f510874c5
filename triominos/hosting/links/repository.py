"""A repository's address, however it was typed or pasted, and Binder's links to it."""

import re
from typing import NamedTuple
from urllib.parse import quote, unquote, urlencode

from triominos.hosting.server.notebooks import PAGES
from triominos.languages.printable import printable

_EXAMPLE = "Give its address on the web, such as github.com/OWNER/NAME"
_PROVIDERS = {"github.com": "gh", "gitlab.com": "gl"}
_FOLDERS = {"benchmarks", "binder", "docs", "notebooks", "tests", "triominos"}
_NAME = re.compile(r"[\w.~-]*\w[\w.~-]*", re.ASCII)
# The scheme, a name or password to be left off the page, the host, a port, and the path.
_ADDRESS = re.compile(
    r"(?:git\+)?(?:(https?|ssh|git)://)?(?:[^/]*@)?(?:www\.)?([a-z0-9-]+(?:\.[a-z0-9-]+)+)"
    r"(:\d+(?=/))?(?:[/:](.*))?",
    re.IGNORECASE,
)
_LONGEST = 160


class BadRepository(ValueError):
    """The message says what to give instead."""


class Repository(NamedTuple):
    """`path` is OWNER/NAME, and `ref` a branch, a tag or a commit."""

    host: str
    path: str
    ref: str = "HEAD"

    @classmethod
    def read(cls, typed: str) -> "Repository":
        """
        >>> Repository.read("git@github.com:school/triominos.git")
        Repository(host='github.com', path='school/triominos', ref='HEAD')
        """
        text = re.sub(r"^(git|gh repo) clone\s+", "", typed.strip())
        text = re.split("[?#]", text.strip(" <>\"'“”‘’`").rstrip(".,"))[0]  # noqa: RUF001
        found = _ADDRESS.fullmatch(text)
        if found:
            scheme, host, port, path = (part or "" for part in found.groups())
            host = host.lower() + ("" if scheme in ("ssh", "git") else port)
        elif re.fullmatch(r"[\w-]+/[^/]+/?", text):
            host, path = "github.com", text
        else:
            raise BadRepository(f"Binder cannot fetch {printable(typed, 60)!r}. {_EXAMPLE}")
        repository = _from_binder(path) if host.endswith("mybinder.org") else _at(host, path)
        if repository.path == "OWNER/NAME":
            raise BadRepository("In place of OWNER/NAME, give the names in your copy's address.")
        if len(str(repository)) > _LONGEST:
            raise BadRepository("That address is too long for a QR code that a tablet can read.")
        return repository

    def __str__(self) -> str:
        return f"{self.host}/{self.path}" + ("" if self.ref == "HEAD" else f", at {self.ref}")

    def link(self, notebook: str, language: str | None = None) -> str:
        provider = _PROVIDERS.get(self.host, "git")
        whole = self.path if provider == "gl" else f"https://{self.host}/{self.path}"
        name = self.path if provider == "gh" else quote(whole, safe="")
        page = f"{PAGES}notebooks/{notebook}" + (f"?lang={language}" if language else "")
        query = urlencode({"urlpath": page})
        return f"https://mybinder.org/v2/{provider}/{name}/{quote(self.ref, safe='')}?{query}"


def _at(host: str, path: str) -> Repository:
    # pip writes a branch after @.
    path, _, ref = unquote(path).partition("@")
    parts = [*filter(None, path.split("/"))]
    # GitLab has groups within groups, and ends the name with a dash.
    ends = (n for n, part in enumerate(parts) if n > 1 and part in ("-", "tree", "blob", "src"))
    end = 2 if host == "github.com" else next(ends, len(parts))
    name, rest = parts[:end], [part for part in parts[end:] if part != "-"]
    if len(name) < 2 or not all(map(_NAME.fullmatch, name)) or host.endswith(".github.io"):
        raise BadRepository(f"That is no repository's address. {_EXAMPLE}")
    ref = ref or _ref(rest)
    if not re.fullmatch(r"[!-~]+", ref):
        raise BadRepository(f"Binder cannot open the branch {printable(ref, 60)!r}.")
    return Repository(host, "/".join(name).removesuffix(".git"), ref)


def _ref(rest: list[str]) -> str:
    """From the address of a page in the repository. A branch's name may have slashes too."""
    match rest:
        case ["src", "branch" | "tag" | "commit", first, *more]:
            return "/".join([first, *_before_files(more)])
        case ["tree" | "src", first, *more]:
            return "/".join([first, *_before_files(more)])
        case ["blob", first, *more]:
            return "/".join([first, *_before_files(more[:-1])])
        case ["commit", first] | ["releases", "tag", first]:
            return first
    return "HEAD"


def _before_files(parts: list[str]) -> list[str]:
    return parts[: next((n for n, part in enumerate(parts) if part in _FOLDERS), len(parts))]


def _from_binder(path: str) -> Repository:
    match path.strip("/").split("/"):
        case ["v2", "gh", owner, name, *ref]:
            found = _at("github.com", f"{owner}/{name}")
        case ["v2", "gl", name, *ref]:
            found = _at("gitlab.com", name)
        case ["v2", "git", name, *ref]:
            found = Repository.read(unquote(name))
        case _:
            raise BadRepository(f"That Binder link names no repository. {_EXAMPLE}")
    return _at(found.host, f"{found.path}@{'/'.join(ref)}")
