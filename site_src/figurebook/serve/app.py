"""The web application: the site's files, with a script added to each page that reloads it."""

from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, Response, StreamingResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from figurebook.serve.status import Status

ASSETS = Path(__file__).with_name("assets")


def preview_app(site: Path, status: Status) -> Starlette:
    def events(_: Request) -> Response:
        return StreamingResponse(status.events(), media_type="text/event-stream")

    return Starlette(
        routes=[
            Route("/_figurebook/events", events),
            Mount("/_figurebook", StaticFiles(directory=ASSETS)),
            Mount("/", SiteFiles(site, status)),
        ],
        # Without this, any web page could read the report by pointing its own name at 127.0.0.1.
        middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"])],
    )


class SiteFiles(StaticFiles):
    def __init__(self, site: Path, status: Status) -> None:
        super().__init__(directory=site, html=True)
        self._status = status

    async def get_response(self, path: str, scope: Scope) -> Response:
        # The version is taken first: a page sent in the middle of a build then reloads after it.
        version = self._status.news.version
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
            page = _with_reloading(Path(response.path).read_text("utf-8"), version)
            response = HTMLResponse(page, response.status_code)
        response.headers["Cache-Control"] = "no-store"
        return response


def _with_reloading(page: str, version: str) -> str:
    allowed = page.replace("connect-src 'none'", "connect-src 'self'", 1)
    return allowed + (ASSETS / "reload.html").read_text("utf-8").replace("VERSION", version)
