"""Vega, Vega-Lite and Vega-Embed as one classic script, which runs from file:// too.

Bundling them takes two seconds, so the package ships the result. `make pins` runs this module to
bring it up to date with the pinned vl-convert.
"""

from pathlib import Path

SCRIPT = Path(__file__).with_name("vega.min.js")
_LICENCES = Path(__file__).with_name("vega-licences.txt")
_EXPORT = "window.vegaEmbed = vegaEmbed;"


def vega_bundle() -> str:
    """The script defines `window.vegaEmbed`."""
    return SCRIPT.read_bytes().decode()


def make_bundle() -> str:
    import vl_convert

    # Outside a function, its 2,500 top-level names would be globals.
    script = vl_convert.javascript_bundle(_EXPORT)
    return f'/*!\n{_LICENCES.read_text("utf-8")}*/\n(()=>{{"use strict";{script}\n}})();\n'


if __name__ == "__main__":
    SCRIPT.write_bytes(make_bundle().encode())
