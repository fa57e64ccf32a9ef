"""Talks to a screen as its script would."""

import json


def send(screen, request, to=(), **args):
    screen.receive(json.dumps({"type": request, "to": list(to), "args": args}))
    return frame(screen, to)


def frame(screen, to=()):
    """A part's frame, with its notice and download beside its data."""
    screen.redraw()
    part = json.loads(screen.frame)
    for name in to:
        part = part["parts"].get(name, {"data": {}})
    return part["data"] | {"notice": part.get("notice", {}).get("text")}


def click(table, action, to=()):
    return send(table, "play", to, action=action, turn=frame(table, to)["turn"])
