"""Times as a clock shows them. The page's own are in games/clock/figures.js."""

from companion.language import decimal

TENTHS_BELOW = 10_000


def on_the_clock(ms: int) -> str:
    """Time left. It rounds up, so that zero is shown only once the flag has fallen."""
    if ms <= 0:
        return f"-{taken(-ms)}" if ms <= -1000 else "0:00"
    tenths = -(-ms // 100)
    return decimal(tenths / 10, 1) if tenths * 100 < TENTHS_BELOW else taken(ms + 999)


def taken(ms: int) -> str:
    """Time that has gone by, in whole seconds."""
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
