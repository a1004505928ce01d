"""The tables that round to the givens, with each decimal standing for its band.

Each classifier gets a cone of its own, as one cone of pairs would have the product of their corners.
Nothing is lost by that: all that two tables share is their class sizes, so each cone is cut down to
the sizes that the other allows.
"""

from collections.abc import Sequence
from typing import NamedTuple

from engine.base.progress import Progress
from engine.metrics.metric import SCALE
from engine.solver.cone import Cone
from engine.solver.givens import Given, givens_about, sides_of
from engine.solver.ratios import LinearRatio, plain_ratio

# The two ways in which a table can change while its class sizes stay.
ONE_MORE_TN, ONE_MORE_TP = (0, 0, -1, 1, 0), (1, -1, 0, 0, 0)
_ANY_TABLE = Cone.of_all_non_negative(SCALE + 1)


class Region(NamedTuple):
    """With `non_linear` givens, which are not linear on it, the cone also holds some tables that do not fit."""

    cone: Cone
    givens: list[Given]
    non_linear: list[Given]
    # Whether some table is known to fit. If not, none could be found and none ruled out.
    is_checked: bool = True

    @property
    def is_narrowed(self) -> bool:
        """Whether every given has had a say in the cone."""
        return all(given.can_be_bounded for given in self.non_linear)


def rounding_regions(givens: Sequence[Given], progress: Progress, *, trimmed: bool = True) -> list[Region] | None:
    """One for each classifier, or None if it is proved that no pair of tables fits.

    A caller that asks no more than that saves time by leaving them not `trimmed`.
    """
    regions = _on_common_sizes([_linear_region(givens_about(givens, side), progress) for side in (0, 1)])
    if regions is None or not any(region.non_linear for region in regions):
        return regions
    regions = _on_common_sizes([_with_newly_linear(region, progress) for region in regions])
    # They take turns in the order of the givens, so that swapping the classifiers changes nothing.
    sides = [side for side in sides_of(givens) if regions and regions[side].non_linear]
    # What one classifier's non-linear givens say about the class sizes may rule out the other's, and back again.
    turns = [*sides, sides[0]] if trimmed and len(sides) == 2 else sides
    settled: dict[int, Cone] = {}
    for side in turns:
        if regions is None or settled.get(side) is regions[side].cone:
            break
        from engine.solver.narrowing import narrowed

        region = regions[side]
        if (found := narrowed(region.cone, region.non_linear, progress, trimmed=trimmed)) is None:
            return None
        settled[side] = found.cone
        regions[side] = region._replace(cone=found.cone, is_checked=found.is_checked)
        regions = regions if found.cone is region.cone else _on_common_sizes(regions)
    return regions


def _linear_region(givens: list[Given], progress: Progress) -> Region:
    cone = _ANY_TABLE
    for given in givens:
        if given.metric.is_linear:
            progress(0, "Solving")
            cone = _within_band(cone, given, plain_ratio(given.metric, given.parameters))
    return Region(cone, givens, [given for given in givens if not given.metric.is_linear])


def _with_newly_linear(region: Region, progress: Progress) -> Region:
    cone, non_linear = region.cone, []
    for given in region.non_linear:
        progress(0, "Solving")
        if ratio := given.ratio_among(region.cone.rays):
            cone = _within_band(cone, given, ratio)
        else:
            non_linear.append(given)
    return region._replace(cone=cone, non_linear=non_linear)


def _within_band(cone: Cone, given: Given, ratio: LinearRatio) -> Cone:
    return cone.between(*(given.form_at(ratio, end) for end in given.band))


def _on_common_sizes(regions: Sequence[Region]) -> list[Region] | None:
    common = []
    for region, other in zip(regions, reversed(regions), strict=True):
        cone = region.cone.within(*other.cone.shadows([ONE_MORE_TN, ONE_MORE_TP])[-1])
        table = cone.inside()
        # A band is also met by emptying a total, which would leave the rate undefined.
        if not table[SCALE] or not all(
            given.holds_on(table) for given in region.givens if given not in region.non_linear
        ):
            return None
        common.append(region._replace(cone=cone))
    return common
