"""Everything that a browser's pages ask for."""

from urllib.parse import urlsplit


class RequestLog:
    """It takes in every tab, frame and worker. Playwright reports websockets apart."""

    def __init__(self, context):
        self.urls = []
        context.on("request", self._note)
        context.on("page", lambda page: page.on("websocket", self._note))

    def _note(self, asked):
        self.urls.append(asked.url)

    def beyond(self, host):
        return [url for url in self.urls if urlsplit(url).hostname not in (None, host)]
