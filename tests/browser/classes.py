"""What the children and the teacher do in a class, in a browser."""

import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect


def on_the_cover(page, *names):
    for name in names:
        page.locator("#cover").get_by_role("button", name=name).tap()


def pick_badge(page, *names):
    sit_down(page, *names, "Yes")


def sit_down(page, *names):
    """Waits until the page has opened the work of the child who is now at it."""
    on_the_cover(page, *names)
    expect(page.locator("#cover:visible .large button, #cover:visible .choice")).to_have_count(0)
    expect(page.locator("#starting")).to_be_hidden()


def start_the_class(teacher):
    """With one tap. Gives the projector's page, and the address in its code."""
    with teacher.expect_popup() as opening:
        teacher.get_by_role("button", name="Start the class").tap()
    projector = opening.value
    expect(projector.get_by_role("status")).to_contain_text("/")
    return projector, zxingcpp.read_barcode(Image.open(io.BytesIO(projector.screenshot()))).text


def agree_to(teacher, name):
    teacher.once("dialog", lambda asking: asking.accept())
    teacher.get_by_role("button", name=name).tap()
