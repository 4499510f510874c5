"""What the page says for itself. The browser holds them, since Python may be out of reach."""

from triominos.languages import _


def sentences() -> dict[str, str]:
    return {
        "welcome": _("Welcome back!"),
        "go_on": _("Go on"),
        "start_again": _("Start again"),
        "clear": _("Clear this work and start again?"),
        "keep": _("No, keep it"),
        "asleep": _("This page fell asleep. Nothing is lost."),
        "asleep_unsaved": _("This page fell asleep."),
        "wake": _("Wake it up"),
        "no_server": _("This page has lost its connection."),
        "ask": _("Ask a grown-up."),
        "save_game": _("Save the game"),
        "damaged": _("The saved work could not be opened. This is a fresh start."),
        "blocked": _("This browser cannot save your work."),
        "made_room": _("Some old work was cleared to make room."),
    }
