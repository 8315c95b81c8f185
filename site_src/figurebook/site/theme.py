"""The templates, the user's overrides of them, and the names that every template can use."""

import base64
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from urllib.parse import quote

import jinja2
from msgspec.structs import replace

from figurebook.charts.inline import inline_svg
from figurebook.english.wording import counted
from figurebook.model.report import Report
from figurebook.model.source import Image
from figurebook.site import urls, verdicts
from figurebook.site.cards import citation_of, in_sections
from figurebook.site.chart_data import plot_script
from figurebook.site.location import builtin_templates
from figurebook.site.quotes import quotes
from figurebook.site.template_errors import naming_faulty_template

BUILT_IN = "figurebook/"  # an override reaches the template that it replaces under this prefix


class Theme:
    def __init__(self, report: Report, single_file: bool = False) -> None:
        built_in = builtin_templates()
        public = tuple(each for each in report.diagnostics if not each.private)
        self.report = replace(report, diagnostics=public)
        self.single_file = single_file
        self.files = built_in | report.templates
        self.place = partial(urls.place, single_file=single_file)
        sources = self.files | {BUILT_IN + name: text for name, text in built_in.items()}
        self._environment = _environment(tuple(sources.items()), single_file)

    def page(self, path: str, template: str, **context: object) -> tuple[str, bytes]:
        """The file at `path` in the site, filled from a template."""
        with naming_faulty_template(self.report):
            text = self._environment.get_template(template).render(
                report=self.report,
                path=path,
                root=urls.root_of(path),
                **context,
            )
        return path, text.encode()

    def image(self, image: Image, root: str, path: str) -> str:
        """The address of an image that the site has at `path`, and the one-file report holds."""
        if not self.single_file:
            return root + quote(path)
        media_type = "image/" + image.suffix.lstrip(".").replace("jpg", "jpeg")
        return f"data:{media_type};base64,{base64.b64encode(image.content).decode()}"

    def compile(self) -> None:
        """Does ahead of time what the first pages would wait for. Errors are left for `page`."""
        for name in self.files:
            if name.endswith(".html"):
                with suppress(Exception):
                    self._environment.get_template(name)

    def macro(self, template: str, name: str) -> Callable[..., str]:
        """One of a template's macros, to be called from Python."""

        def call(*arguments: object) -> str:
            with naming_faulty_template(self.report):
                try:
                    module = self._environment.get_template(template).module
                    return str(self._environment.getattr(module, name)(*arguments))
                except Exception:
                    self._environment.handle_exception()  # raises it with the template's own lines

        return call


@lru_cache(maxsize=2)
def _environment(sources: tuple[tuple[str, str], ...], single_file: bool) -> jinja2.Environment:
    """Kept between builds in one process, since compiling costs more than filling 100 pages."""
    texts = dict(sources)
    environment = jinja2.Environment(
        loader=jinja2.FunctionLoader(
            lambda name: (texts[name], name, None) if name in texts else None
        ),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    environment.filters.update(
        counted=counted, standing=verdicts.standing, quote=quote, in_sections=in_sections
    )
    environment.globals.update(
        single_file=single_file,
        figure_page=urls.figure_anchor if single_file else urls.figure_page,
        place=partial(urls.place, single_file=single_file),
        inline_svg=inline_svg,
        plot_script=plot_script,
        citation_of=citation_of,
        quotes=quotes,
        tally=verdicts.tally,
        standing_names=verdicts.STANDING_NAMES,
    )
    return environment
