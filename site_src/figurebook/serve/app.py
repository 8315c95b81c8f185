"""The web application: the site's files, with a script added to each page that reloads it."""

import html
import re
import shlex
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import (
    FileResponse,
    HTMLResponse,
    RedirectResponse,
    Response,
    StreamingResponse,
)
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from figurebook.serve.lost_pages import LostPages
from figurebook.serve.status import Status
from figurebook.site.urls import figure_page

ASSETS = Path(__file__).with_name("assets")
# <meta http-equiv="Content-Security-Policy" content="default-src 'none'; …">
POLICY = re.compile(r'(?<=Content-Security-Policy" content=")[^"]*')


def preview_app(source: Path, site: Path, lost: LostPages, status: Status) -> Starlette:
    def events(_: Request) -> Response:
        return StreamingResponse(status.events(), media_type="text/event-stream")

    return Starlette(
        routes=[
            Route("/_figurebook/events", events),
            Mount("/_figurebook", StaticFiles(directory=ASSETS)),
            Mount("/", SiteFiles(source, site, lost, status)),
        ],
        # Without this, any web page could read the report by pointing its own name at 127.0.0.1.
        middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"])],
    )


class SiteFiles(StaticFiles):
    def __init__(self, source: Path, site: Path, lost: LostPages, status: Status) -> None:
        super().__init__(directory=site, html=True)
        self.all_directories.append(lost.copies)
        self._source = html.escape(shlex.quote(str(source.absolute())))
        self._lost = lost
        self._status = status

    async def get_response(self, path: str, scope: Scope) -> Response:
        # The version is taken first: a page sent in the middle of a build then reloads after it.
        version = self._status.state.version
        if any(part.startswith(".") for part in Path(path).parts):
            raise HTTPException(404)
        try:
            response = await super().get_response(path, scope)
        except HTTPException as error:
            if error.status_code != 404:
                raise
            # A built site has its own 404.html, so there is no site yet.
            response = FileResponse(ASSETS / "waiting.html", status_code=404)
        if isinstance(response, FileResponse) and response.media_type == "text/html":
            response = self._page(Path(response.path), response.status_code, version)
        response.headers["Cache-Control"] = "no-store"
        return response

    def _page(self, file: Path, status_code: int, version: str) -> Response:
        page, slug, notice = file.read_text("utf-8"), file.parent.name, ""
        if file.is_relative_to(self._lost.copies):
            if moved := self._lost.new_slug(slug):
                return RedirectResponse(f"/{figure_page(moved)}")
            notice = self._lost.cause(slug)
        elif file.parent.parent.name == "figures":
            self._lost.keep(slug)
        script = (ASSETS / "reload.html").read_text("utf-8")
        allowed = POLICY.sub(lambda policy: _allowing_the_preview(policy[0]), page, count=1)
        filled = script.format(version=version, notice=html.escape(notice), source=self._source)
        return HTMLResponse(allowed + filled, status_code)


def _allowing_the_preview(policy: str) -> str:
    allowed = {name: rest for name, *rest in filter(None, map(str.split, policy.split(";")))}
    for name in ("script-src", "style-src", "connect-src"):
        sources = allowed.get(name, allowed.get("default-src"))
        if sources is not None:
            allowed[name] = [*(each for each in sources if each != "'none'"), "'self'"]
    return "; ".join(" ".join([name, *sources]) for name, sources in allowed.items())
