"""What befalls a page at school: a slow tablet, an old browser, and a server that pauses."""

import threading
from contextlib import suppress

import psutil

# The script that anywidget loads first holds up the whole page, as a busy tablet would.
FREEZE = """{
    const address = URL.createObjectURL;
    URL.createObjectURL = (blob) => {
        URL.createObjectURL = address;
        for (const end = performance.now() + 2500; performance.now() < end; );
        return address(blob);
    };
}"""
# This script removes what our scripts might reach for, and Safari 16.0 lacks.
LIKE_SAFARI_16 = """
    delete AbortSignal.any; delete Promise.withResolvers; delete Promise.try;
    delete Object.groupBy; delete Map.groupBy; delete Array.fromAsync; delete URL.canParse;
    delete URL.parse; delete window.requestIdleCallback; delete window.cancelIdleCallback;
    delete Element.prototype.checkVisibility; delete String.prototype.isWellFormed;
    for (const name of ["union", "intersection", "difference"]) delete Set.prototype[name];
    for (const name of ["map", "filter", "forEach", "find", "some", "every", "toArray", "reduce"])
        delete Iterator.prototype[name];
    delete window.Iterator;
"""
# This script logs any text that a child must never read.
_WITNESS = r"""new MutationObserver(() => {
    if (!/Error|Loading w|\(children=|Traceback|exception/.test(document.body?.innerText)) return;
    console.log("shown:", document.body.innerText);
}).observe(document, { childList: true, subtree: true })"""


def witness(page):
    """Two lists that grow: the pages that were asked for, and each library's error that showed."""
    asked, shown = [], []

    def note_error(said):
        if said.text.startswith("shown:"):
            shown.append(said.text)

    def note_page(request):
        if request.is_navigation_request():
            asked.append(request.url)

    page.add_init_script(_WITNESS)
    page.on("console", note_error)
    page.on("request", note_page)
    return asked, shown


def throttle(page, times):
    """Chromium's own way, which slows the page's scripts and drawing."""
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": times})
    return session


def pause(server, seconds):
    """Stop the server, and return the timer that lets it go on."""
    process = psutil.Process(server.process.pid)

    def resume():
        with suppress(psutil.NoSuchProcess):
            process.resume()

    process.suspend()
    timer = threading.Timer(seconds, resume)
    timer.start()
    return timer
