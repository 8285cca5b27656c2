"""What every set of pages starts from: the static files, and the refusal of other sites."""

import mimetypes

import flask

LOOPBACK = "127.0.0.1"
MOST_BODY = 16384  # bytes
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
# On Windows, Python takes these from the registry, where another program may have changed them.
# A browser refuses a script or a style sheet of the wrong type.
_FILE_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def local_site(root: str, host: str = LOOPBACK) -> flask.Flask:
    """`root` is the start of every path, as in `Address`."""
    for ending, file_type in _FILE_TYPES.items():
        mimetypes.add_type(file_type, ending)
    site = flask.Flask("oya_host.web", static_url_path=f"{root}/static")
    site.config["MAX_CONTENT_LENGTH"] = MOST_BODY
    site.config["TRUSTED_HOSTS"] = [host, "localhost"]  # not another name rebound to here

    @site.before_request
    def refuse_other_sites() -> None:
        if flask.request.origin not in (None, f"http://{flask.request.host}"):
            flask.abort(403)

    @site.after_request
    def restrict(response: flask.Response) -> flask.Response:
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        return response

    return site
