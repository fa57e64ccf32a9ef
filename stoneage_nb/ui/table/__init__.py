"""The table that all games share: status line, tools, log, history, curtain and ending."""
