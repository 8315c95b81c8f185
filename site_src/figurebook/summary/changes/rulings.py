"""The acceptances and dismissals that are new, changed or removed."""

from collections.abc import Iterator

from figurebook.model.changes import RulingChange, SavedClaim, SavedRuling, Snapshot
from figurebook.summary.changes.findings import clause


def ruled_claims(figure: Snapshot | None) -> dict[SavedClaim, SavedRuling]:
    if figure is None:
        return {}
    accepted = {c: SavedRuling(c.text, c.accepted) for c in figure.claims if c.accepted is not None}
    return accepted | {claim: SavedRuling(claim.text, None) for claim in figure.dismissed}


def ruling_changes(old: Snapshot | None, new: Snapshot) -> Iterator[RulingChange]:
    before, after = (
        {clause(claim): ruling for claim, ruling in ruled_claims(figure).items()}
        for figure in (old, new)
    )
    for key in after | before:
        was, now = before.get(key), after.get(key)
        if not (was and now and was.reason == now.reason):
            yield RulingChange(was, now)
