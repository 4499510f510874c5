"""What differs between the teacher's own computer and a Jupyter server, such as Binder's."""

from typing import TYPE_CHECKING, Any

from triominos.hosting.classroom.door import Door
from triominos.hosting.classroom.guard import ClassGuard

if TYPE_CHECKING:
    from .home import Home


class Host:
    """Only the teacher's `own_computer` may hold first names. Binder never `keeps_files`."""

    own_computer: bool
    keeps_files = True

    def __init__(self) -> None:
        self.door = Door()

    def open_door(self, home: "Home", origin: str) -> tuple[ClassGuard, str]:
        """Gives the door's guard, and the origin at which tablets find it. Raises OSError."""
        raise NotImplementedError

    def shut_door(self) -> None:
        """The door has no class by now, so this is only for a host that also stops listening."""

    async def editor_address(self, notebook: str) -> str:
        """Where JupyterLab has this notebook of the teacher's folder. Raises OSError."""
        raise NotImplementedError

    def other_networks(self) -> dict[str, str]:
        """Addresses that the door could move to, each with its network's name."""
        return {}

    def remember(self, home: "Home") -> None:
        """Hears each change to the class under way, which may have to outlast a crash."""

    async def hear(self, order: dict[str, Any], home: "Home") -> str:
        """Carries out an order that only this kind of host knows, as `Home.hear` does."""
        return ""

    def warn(self, words: str) -> None:
        """Says it in the terminal, if the teacher has one."""
