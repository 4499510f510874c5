"""The styles ask for nothing newer than Chrome 105, Safari 16.0 and Firefox 121."""

import re
from pathlib import Path

import pytest
import tinycss2

from tests.helpers.paths import ROOT

PACKAGE = ROOT / "triominos"
OLD_ENOUGH = Path(__file__).with_name("css-features.txt").read_text(encoding="utf-8")


def features(css):
    """What is inside @supports is only for the browsers that have it."""
    for rule in tinycss2.parse_blocks_contents(css, skip_comments=True, skip_whitespace=True):
        if rule.type == "declaration":
            if not rule.name.startswith("--"):
                yield rule.lower_name
            yield from _within(rule.value)
        elif rule.type == "qualified-rule":
            yield from re.findall(r":[a-z-]+|&", tinycss2.serialize(rule.prelude))
            if "{" in tinycss2.serialize(rule.content):
                yield "nesting"
            yield from features(rule.content)
        elif rule.lower_at_keyword != "supports":
            compares = re.search("[<>]", tinycss2.serialize(rule.prelude))
            yield f"@{rule.lower_at_keyword}{'<>' if compares else ''}"
            yield from features(rule.content)


def _within(tokens):
    for token in tokens:
        if token.type == "dimension":
            yield f"1{token.lower_unit}"
        elif token.type == "function":
            yield f"{token.lower_name}()"
            yield from _within(token.arguments)


def too_new(css):
    return set(features(css)) - set(re.sub("#.*", "", OLD_ENOUGH).split())


def test_each_feature_in_use_has_been_looked_up():
    styles = [file.read_text(encoding="utf-8") for file in PACKAGE.rglob("*.css")]
    for page in PACKAGE.rglob("*.html*"):
        inline = re.findall("<style>(.*?)</style>", page.read_text(encoding="utf-8"), re.S)
        styles += [re.sub("{%.*?%}|{{.*?}}", "", each) for each in inline]
    assert too_new("".join(styles)) == set()


@pytest.mark.parametrize(
    "css", ["a { b { top: 0 } }", "a { top: 1lh }", "@media (width < 9em) {}", "a:open { top: 0 }"]
)
def test_a_newer_one_is_noticed(css):
    assert len(too_new(css)) == 1
