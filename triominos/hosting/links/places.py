"""A repository's or a site's address, however it was typed or pasted, and the links to it."""

import re
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple
from urllib.parse import quote, unquote, urlencode

from triominos.formats.site_address import LONGEST_ADDRESS, BadAddress, site_address
from triominos.hosting.addresses import PAGES, on_a_site
from triominos.languages.printable import printable

_EXAMPLE = "Give its address on the web, such as github.com/OWNER/NAME"
_FOLDERS = {"benchmarks", "binder", "docs", "notebooks", "tests", "triominos"}
_AFTER_A_NAME = {"-", "tree", "blob", "src"}
_NAME = re.compile(r"[\w.~-]*\w[\w.~-]*", re.ASCII)
# The scheme, a name or password to be left off the page, the host, a port, and the path.
_REPOSITORY = re.compile(
    r"(?:git\+)?(?:(https?|ssh|git)://)?(?:[^/]*@)?(?:www\.)?([a-z0-9-]+(?:\.[a-z0-9-]+)+)"
    r"(:\d+(?=/))?(?:[/:](.*))?",
    re.IGNORECASE,
)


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
        found = _REPOSITORY.fullmatch(text)
        if found:
            scheme, host, port, path = (part or "" for part in found.groups())
            host = host.lower()
            # A port for ssh or git is not the port of the repository's web pages.
            if scheme not in ("ssh", "git"):
                host += port
        elif re.fullmatch(r"[\w-]+/[^/]+/?", text):
            host, path = "github.com", text
        else:
            raise BadAddress(f"Binder cannot fetch {printable(typed, 60)!r}. {_EXAMPLE}")
        repository = _from_binder(path) if host.endswith("mybinder.org") else _at(host, path)
        if repository.path == "OWNER/NAME":
            raise BadAddress("In place of OWNER/NAME, give the names in your copy's address.")
        if len(str(repository)) > LONGEST_ADDRESS:
            raise BadAddress("That address is too long for a QR code that a tablet can read.")
        return repository

    def __str__(self) -> str:
        return f"{self.host}/{self.path}" + ("" if self.ref == "HEAD" else f", at {self.ref}")

    def link(self, notebook: str, language: str | None = None) -> str:
        if self.host == "github.com":
            provider, name = "gh", self.path
        elif self.host == "gitlab.com":
            provider, name = "gl", quote(self.path, safe="")
        else:
            provider, name = "git", quote(f"https://{self.host}/{self.path}", safe="")
        page = f"{PAGES}notebooks/{notebook}{_language_query(language)}"
        query = urlencode({"urlpath": page})
        return f"https://mybinder.org/v2/{provider}/{name}/{quote(self.ref, safe='')}?{query}"


def _at(host: str, path: str) -> Repository:
    # pip writes a branch after @.
    path, _, ref = unquote(path).partition("@")
    parts = [part for part in path.split("/") if part]
    # A name on GitHub has two parts. GitLab has groups within groups, and a mark after the name.
    end = 2
    while host != "github.com" and end < len(parts) and parts[end] not in _AFTER_A_NAME:
        end += 1
    name, rest = parts[:end], [part for part in parts[end:] if part != "-"]
    if len(name) < 2 or not all(map(_NAME.fullmatch, name)) or host.endswith(".github.io"):
        raise BadAddress(f"That is no repository's address. {_EXAMPLE}")
    ref = ref or _ref(rest)
    if not re.fullmatch(r"[!-~]+", ref):
        raise BadAddress(f"Binder cannot open the branch {printable(ref, 60)!r}.")
    return Repository(host, "/".join(name).removesuffix(".git"), ref)


def _ref(rest: list[str]) -> str:
    """The branch that a page of the repository names. A branch's name may have slashes too."""
    match rest:
        case ["src", "branch" | "tag" | "commit", first, *more] | ["tree" | "src", first, *more]:
            return "/".join([first, *_before_files(more)])
        case ["blob", first, *more]:
            return "/".join([first, *_before_files(more[:-1])])
        case ["commit", first] | ["releases", "tag", first]:
            return first
    return "HEAD"


def _before_files(parts: list[str]) -> list[str]:
    return list(takewhile(lambda part: part not in _FOLDERS, parts))


def _from_binder(path: str) -> Repository:
    match path.strip("/").split("/"):
        case ["v2", "gh", owner, name, *ref]:
            found = _at("github.com", f"{owner}/{name}")
        case ["v2", "gl", name, *ref]:
            found = _at("gitlab.com", name)
        case ["v2", "git", name, *ref]:
            found = Repository.read(unquote(name))
        case _:
            raise BadAddress(f"That Binder link names no repository. {_EXAMPLE}")
    return _at(found.host, f"{found.path}@{'/'.join(ref)}")


@dataclass(frozen=True)
class Site:
    address: str

    @classmethod
    def read(cls, typed: str) -> "Site":
        """Raises BadAddress."""
        return cls(site_address(typed))

    def __str__(self) -> str:
        return self.address

    def link(self, notebook: str, language: str | None = None) -> str:
        page = on_a_site(notebook).removeprefix("index.html")
        return self.address + page + _language_query(language)


def _language_query(language: str | None) -> str:
    return f"?lang={language}" if language else ""
