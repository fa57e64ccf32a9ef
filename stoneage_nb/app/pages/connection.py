"""What the page says before it has a screen, or when it has lost its server."""

from stoneage_nb.core.messages import _, render

WORDS = {
    "loading": _("Lighting the fire…"),
    "reconnecting": _("Reconnecting…"),
    "comesBack": _("This page comes back by itself."),
    "keptInBrowser": _("This browser keeps your work."),
    "keptOfRooms": _("Every seat, move and answer is kept."),
    "refused": _("The server refused this page"),
    "unknownOrigin": _(
        "It does not know itself as {host}. Whoever runs it should start it with "
        "“stoneage serve --origin {host}”."
    ),
    "cannotConnect": _("This page cannot connect"),
    "noSocket": _(
        "The server answers, but its websocket does not. Whoever runs it should check that their "
        "proxy passes on websockets."
    ),
    "underPanel": _(
        "Under “panel serve”, it may also need “--allow-websocket-origin {host}”, or, if this "
        "host has large cookies, “--include-cookies none --include-headers none”."
    ),
}


def connection_words() -> dict[str, str]:
    """For `page.html` and for `connection.js`, which fills in `{host}`."""
    return {key: render(message) for key, message in WORDS.items()}
