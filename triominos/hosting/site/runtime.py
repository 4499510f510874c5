"""Pyodide, which is Python for a browser. It is fetched once, from its makers' npm package."""

import io
import os
import ssl
import tarfile
from contextlib import suppress
from hashlib import sha256
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

import truststore
from jupyter_core.paths import jupyter_data_dir
from jupyterlab.commands import YARN_DEFAULT_REGISTRY

from triominos.formats.saving import write_file
from triominos.teacher.print_pack.terminal import show_progress
from . import SiteTrouble

VERSION = "0.29.3"
PACKAGE = f"pyodide-{VERSION}.tgz"
SHA256 = "924f3167d6bf5e553bda392615eaa82edd82a9cffc32a1cc49853a926b148c5c"
_BYTES = 5_598_203
_FILES = (
    "pyodide.js",
    "pyodide.asm.js",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
_STEPS, _PATIENCE_SECONDS = 30, 30


def runtime_files() -> dict[str, bytes]:
    with tarfile.open(fileobj=io.BytesIO(package())) as opened:
        found = {name: opened.extractfile(f"package/{name}") for name in _FILES}
        return {name: file.read() for name, file in found.items() if file}


def package() -> bytes:
    kept = Path(jupyter_data_dir(), "triominos", PACKAGE)
    with suppress(OSError):
        data = kept.read_bytes()
        if _is_whole(data):
            return data
    registry = os.environ.get("NPM_CONFIG_REGISTRY") or YARN_DEFAULT_REGISTRY
    address = f"{registry.rstrip('/')}/pyodide/-/{PACKAGE}"
    try:
        data = _download(address)
        if not _is_whole(data):
            raise ValueError("what came has the wrong checksum")
    except (OSError, ValueError, HTTPException) as error:
        raise SiteTrouble(
            f"A site needs Pyodide, and it could not be fetched ({error}). Connect to the "
            f"internet once, and try again. Or fetch {address} elsewhere, and save it as {kept}"
        ) from None
    with suppress(OSError):
        kept.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_file(kept, data)
    return data


def _download(address: str) -> bytes:
    data = b""
    # python.org's Python for a Mac trusts no certificate until a script is run. The system does.
    trust = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    with urlopen(address, timeout=_PATIENCE_SECONDS, context=trust) as answer:
        for step in range(1, _STEPS + 1):
            data += answer.read(_BYTES * step // _STEPS - len(data))
            show_progress(step, _STEPS, f"Fetching Pyodide: {len(data) / 10**6:.1f} MB")
    return data


def _is_whole(data: bytes) -> bool:
    return sha256(data).hexdigest() == SHA256
