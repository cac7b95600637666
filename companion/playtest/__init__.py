"""The playtest lab: computers play a game many times by its real rules, and it says how that went.

plan = plan_for("tock", rules={"watch_seconds": 120}, games=500, seed=1)
report = playtest(plan)
report.wins["red"], report.margins["wins red"]
print(as_text(report))
"""

from companion.playtest._figures import Figures, Report
from companion.playtest._page import as_page
from companion.playtest._plan import Plan, plan_for
from companion.playtest._running import playtest
from companion.playtest._text import as_json, as_text
from companion.playtest._verdict import verdict

__all__ = [
    "Figures",
    "Plan",
    "Report",
    "as_json",
    "as_page",
    "as_text",
    "plan_for",
    "playtest",
    "verdict",
]
