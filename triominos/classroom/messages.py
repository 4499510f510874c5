"""What a child's page may say to its kernel: it may ask for the class's widgets, and work them."""

import json
from typing import Any

from jupyter_server.services.kernels.connection.base import (
    deserialize_binary_message,
    deserialize_msg_from_ws_v1,
)

from ..serving.notebooks import OPEN_TARGET

# anywidget takes these for file names when a class is made. No page has reason to set them.
_SOURCES = {"_esm", "_css"}


def is_allowed(sent: str | bytes, packed: bool) -> bool:
    """`packed` is Jupyter's binary protocol. Whatever cannot be understood is refused."""
    try:
        header, content = _parts(sent, packed)
        return isinstance(content, dict) and _is_harmless(header["msg_type"], content)
    except Exception:
        return False


def _parts(sent: str | bytes, packed: bool) -> tuple[Any, Any]:
    # Unpack it as the server will, so that the kernel gets the very message that was checked.
    if packed:
        parts = deserialize_msg_from_ws_v1(sent)[1]
        return json.loads(parts[0]), json.loads(parts[3])
    message = deserialize_binary_message(sent) if isinstance(sent, bytes) else json.loads(sent)
    return message["header"], message["content"]


def _is_harmless(kind: str, content: dict[str, Any]) -> bool:
    if kind == "comm_open":
        # Any other target would have the kernel build a widget of the sender's choosing.
        return content["target_name"] in ("jupyter.widget.control", OPEN_TARGET)
    if kind == "comm_msg":
        data = content["data"]
        changed = {*data.get("state", ()), *(path[0] for path in data.get("buffer_paths", ()))}
        return not changed & _SOURCES
    return kind in ("kernel_info_request", "comm_info_request", "comm_close")
