"""A picture of a match: both estimates and their intervals as the deals add up."""

from collections.abc import Sequence
from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter, StrMethodFormatter

from handfoot.arena.statistics import Sums

_GREEN = "#1b6b45"


def draw(history: Sequence[Sums], sides: int, title: str, path: Path) -> None:
    figure = Figure(figsize=(8, 6), layout="constrained")
    figure.suptitle(title, parse_math=False)
    above, below = figure.subplots(2, sharex=True)
    deals = [sums.deals for sums in history]
    panels = (
        (above, Sums.lead_per_round, "Lead per round", 0, StrMethodFormatter("{x:+,.0f}")),
        (below, Sums.share_won, "Games won", 1 / sides, PercentFormatter(1)),
    )
    for axes, estimate, label, level, formatter in panels:
        values, lows, highs = zip(*(estimate(sums, sides) for sums in history), strict=True)
        axes.plot(deals, values, color=_GREEN, marker="o", markevery=[-1], label="Estimate")
        axes.fill_between(deals, lows, highs, color=_GREEN, alpha=0.2, lw=0, label="95% interval")
        axes.axhline(level, color="grey", linestyle="--", label="Evenly matched")
        axes.set_ylabel(label)
        axes.yaxis.set_major_formatter(formatter)
        axes.grid(alpha=0.3)
    below.set_xlabel("Deals, each played from every side")
    below.xaxis.set_major_formatter(StrMethodFormatter("{x:,g}"))
    figure.legend(*above.get_legend_handles_labels(), loc="outside lower center", ncols=3)
    figure.savefig(path, dpi=150)
