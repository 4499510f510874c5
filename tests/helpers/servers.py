"""Reads what a running server listens on, and the QR code that it prints."""

import psutil
import zxingcpp
from PIL import Image


def scan_terminal(text):
    lines = [line.strip() for line in text.splitlines() if "▀" in line or "█" in line]
    rows = [[255 * (c in half) for c in line] for line in lines for half in ("█▀", "█▄")]
    picture = Image.frombytes("L", (len(rows[0]), len(rows)), b"".join(map(bytes, rows)))
    large = picture.resize((picture.width * 4, picture.height * 4), Image.Resampling.NEAREST)
    return zxingcpp.read_barcode(large).text


def listening(server):
    ask = psutil.Process.net_connections
    found = [ask(psutil.Process(server.process.pid)), *server.of_kernels(ask)]
    return {c.laddr.ip for each in found for c in each if c.status == "LISTEN"}
