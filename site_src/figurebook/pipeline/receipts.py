"""Lets a build keep files that the last one wrote, without filling their templates again.

The cache holds only the digests of what some input gave. The files themselves are in the output
folder, and count only if they still have those digests.
"""

from collections.abc import Iterable

from msgspec import Struct, msgpack

from figurebook.pipeline.account import Account
from figurebook.pipeline.cache import Cache
from figurebook.pipeline.fingerprint import fingerprint
from figurebook.pipeline.output import Output
from figurebook.sources.manifest import digest

Files = Iterable[tuple[str, bytes]]


class SiteReceipt(Struct, frozen=True):
    account: Account
    digests: dict[str, str]


class Receipts:
    def __init__(self, cache: Cache, output: Output) -> None:
        self._cache = cache
        self._output = output

    def current_site(self, key: str) -> Account | None:
        """The account of the site in the output folder, if this input would give just that site."""
        receipt = self._cache.get(key, SiteReceipt)
        return receipt.account if receipt and self._output.is_current(receipt.digests) else None

    def keep_site(self, key: str, account: Account, digests: dict[str, str]) -> None:
        self._cache.put(key, msgpack.encode(SiteReceipt(account, digests)))

    def reuse(self, dependencies: object, files: Files) -> Files:
        """One figure's files: as they stand in the output folder, or else newly filled."""
        key = fingerprint("folder", dependencies)
        if digests := self._cache.get(key, dict[str, str]):
            standing = {name: self._output.read(name, wanted) for name, wanted in digests.items()}
            intact = [(name, content) for name, content in standing.items() if content is not None]
            if len(intact) == len(digests):
                return intact
        filled = list(files)
        self._cache.put(key, msgpack.encode({name: digest(content) for name, content in filled}))
        return filled
