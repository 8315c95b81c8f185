"""Vega, Vega-Lite and Vega-Embed as one classic script, which runs from file:// too."""

from importlib.resources import files

import vl_convert

_EXPORT = "window.vegaEmbed = vegaEmbed;"


def vega_bundle() -> str:
    """The script defines `window.vegaEmbed`. Making it takes nearly two seconds, so cache it."""
    licences = files(__package__).joinpath("vega-licences.txt").read_text("utf-8")
    # Outside a function, its 2,500 top-level names would be globals.
    script = vl_convert.javascript_bundle(_EXPORT)
    return f'/*!\n{licences}*/\n(()=>{{"use strict";{script}\n}})();\n'
