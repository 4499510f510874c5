"""A file of the guide, as a browser would read it."""

from html.parser import HTMLParser

from triominos.teacher.guide import guide_file, plan_name
from triominos.teacher.offers import Offer


class Read(HTMLParser):
    """`addresses` are those that it links to or loads. `text` is what its main part says."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.ids, self.addresses, self._words = [], [], [], []
        self.feed(html.decode())
        self.text = " ".join("".join(self._words).split())

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.ids += [value for name, value in attrs if name == "id"]
        self.addresses += [value for name, value in attrs if name in ("href", "src")]

    def handle_data(self, data):
        if "main" in self.tags:
            self._words.append(data)


def plan_of(offer):
    return Read(guide_file(plan_name(offer), [offer]))


def own_plan(path):
    return plan_of(Offer.own(path))
