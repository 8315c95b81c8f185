"""The commands that a page offers for a contradiction, quoted so that they are safe to paste."""

import shlex
from collections.abc import Sequence

from msgspec import Struct

from figurebook.model.claim import Claim

REASON = "Left as the source has it."  # for the editor to replace

# A ruling ignores punctuation. In PowerShell a curly quote ends a string, and in fish a backslash
# keeps one from ending.
_SAFE = str.maketrans("‘’‚‛\\", "'''' ")


class Commands(Struct, frozen=True):
    clause: str
    accept: str
    dismiss: str


def commands_for(claims: Sequence[Claim], option: str, slug: str) -> list[Commands]:
    """`option` is "--figure" or "--chapter". A clause that is repeated needs only one ruling."""
    commands = []
    for clause in dict.fromkeys(claim.text for claim in claims):
        words = "".join(c if c.isprintable() else " " for c in clause.translate(_SAFE))
        # With "=", a clause that starts with a dash is no option.
        options = f"{option} {shlex.quote(slug)} --claim={shlex.quote(' '.join(words.split()))}"
        accept = f"figurebook accept {options} --reason={shlex.quote(REASON)}"
        commands.append(Commands(clause, accept, f"figurebook dismiss {options}"))
    return commands
