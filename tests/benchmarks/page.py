"""What a first visit downloads, how long it takes on a slow phone, and how smoothly dice roll.

uv run python -m tests.benchmarks.page
"""

import base64
import hashlib
import shutil
import statistics
import sys
import tempfile
from contextlib import ExitStack
from itertools import pairwise
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from playwright.sync_api import Browser, Page, sync_playwright

from tests.support import table
from tests.support.proxies import nginx
from tests.support.servers import Server, free_port

MAX_BYTES = 120_000
FRAME_LIMIT_MS = 20
SHARE_OF_FRAMES = 0.95
TURNS = 4
SLOW_VISITS = 7
PHONE = {"viewport": table.PHONE, "device_scale_factor": 2, "is_mobile": True}
SLOW_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}

# It runs in the page, so that the driver's own delays are not counted.
TAP_AT_ONCE = """addEventListener("DOMContentLoaded", async () => {
  const appears = async (selector) => {
    while (!document.querySelector(selector)) await new Promise((go) => setTimeout(go, 4));
    return document.querySelector(selector);
  };
  if (location.pathname === "/") {
    sessionStorage.openedAt = performance.timeOrigin;
    return document.querySelector("#solo").click();
  }
  (await appears("#roll:enabled")).click();
  await appears("[data-category]:enabled");
  visitOver(performance.timeOrigin + performance.now() - sessionStorage.openedAt);
});
window.visit = new Promise((resolve) => { window.visitOver = resolve; });"""

TIME_THROWS = """() => {
  const tray = document.querySelector(".tray");
  window.throws = [];
  document.querySelector("#roll").addEventListener("click", () => {
    const times = [];
    throws.push(times);
    requestAnimationFrame(function frame(now) {
      times.push(now);
      if (tray.hasAttribute("data-flying")) requestAnimationFrame(frame);
    });
  });
}"""


def first_visit(page: Page) -> list[tuple[str, int]]:
    """Each response's address and size on the wire, headers included, up to the first roll."""
    addresses, sizes = {}, {}
    network = page.context.new_cdp_session(page)
    network.on(
        "Network.requestWillBeSent",
        lambda e: addresses.update({e["requestId"]: e["request"]["url"]}),
    )
    network.on(
        "Network.loadingFinished", lambda e: sizes.update({e["requestId"]: e["encodedDataLength"]})
    )
    network.send("Network.enable")
    page.goto("/")
    page.get_by_role("button", name="ソロプレイ").click()
    table.roll(page)
    network.detach()
    return [(address, sizes.get(request, 0)) for request, address in addresses.items()]


def time_throws(page: Page) -> list[list[float]]:
    """The times of the frames of each throw of all five dice."""
    table.score(page)
    page.evaluate(TIME_THROWS)
    for _ in range(TURNS):
        for _ in range(3):
            table.roll(page)
        table.score(page)
    return page.evaluate("throws")


def measure(page: Page, name: str, site: str) -> bool:
    responses = first_visit(page)
    total = sum(size for _, size in responses)
    foreign = [address for address, _ in responses if not address.startswith((site, "data:"))]
    throws = time_throws(page)
    frames = [b - a for times in throws for a, b in pairwise(times)]
    smooth = sum(frame <= FRAME_LIMIT_MS for frame in frames) / len(frames)
    length = statistics.median(times[-1] - times[0] for times in throws)
    print(name)
    print(f"  home page to first roll: {total / 1000:.1f} KB, {len(foreign)} from other hosts")
    print(f"  frames within {FRAME_LIMIT_MS} ms: {smooth:.1%} of {len(frames)}")
    print(f"  median throw: {length:.0f} ms")
    return total <= MAX_BYTES and not foreign and smooth >= SHARE_OF_FRAMES


def slow_visit(browser: Browser, site: str, motion: str) -> tuple[float, int]:
    """The seconds from opening the home page to dice that can be scored, and the requests made."""
    with browser.new_context(base_url=site, reduced_motion=motion, **PHONE) as context:
        page, responses = context.new_page(), []
        page.add_init_script(TAP_AT_ONCE)
        network = context.new_cdp_session(page)
        network.on("Network.responseReceived", lambda event: responses.append(event["response"]))
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", SLOW_NETWORK)
        page.goto("/", wait_until="commit")
        page.wait_for_url("/games/*", wait_until="commit")
        seconds = page.evaluate("visit") / 1000
    cached = ("fromDiskCache", "fromPrefetchCache")
    sent = [
        each for each in responses if each["encodedDataLength"] and not any(map(each.get, cached))
    ]
    assert {each["protocol"] for each in sent} == {"h2"}
    return seconds, len(sent)


def time_slow_visits(browser: Browser, site: str, motion: str) -> None:
    """The first visit only warms the server."""
    visits = [slow_visit(browser, site, motion) for _ in range(1 + SLOW_VISITS)][1:]
    seconds, requests = map(statistics.median, zip(*visits, strict=True))
    name = "with reduced motion" if motion == "reduce" else "with the throw"
    print(f"A slow phone, {name}: {seconds:.2f} s, {requests} requests")


def key_hash(certificate: Path) -> str:
    """Chromium caches nothing from a site whose certificate it only ignores, unless given this."""
    key = x509.load_pem_x509_certificate(certificate.read_bytes()).public_key()
    encoded = key.public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo)
    return base64.b64encode(hashlib.sha256(encoded).digest()).decode()


def main() -> int:
    visits = {
        "Guest, 390×664 at 2x": (PHONE, False),
        "Signed in, 390×664 at 2x": (PHONE, True),
        "Guest, 1280×800": ({"viewport": table.DESKTOP}, False),
    }
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        home, port = folder / "proxied", free_port()
        proxied = f"https://127.0.0.1:{port}"
        server = stack.enter_context(Server(home, folder / "tables", demo=False, base_url=proxied))
        stack.enter_context(nginx(home, port, [server.port], "127.0.0.1"))
        browser = stack.enter_context(sync_playwright()).chromium.launch(
            executable_path=shutil.which("chromium"),
            args=[
                "--disable-background-networking",
                "--disable-component-update",
                f"--ignore-certificate-errors-spki-list={key_hash(home / 'fullchain.pem')}",
            ],
        )
        stack.callback(browser.close)
        passed, site = [], stack.enter_context(Server(folder / "demo", folder / "tables")).url
        for name, (device, signed_in) in visits.items():
            with browser.new_context(base_url=site, **device) as context:
                if signed_in:
                    context.request.post("/auth/demo", form={"name": "ハナコ"}, max_redirects=0)
                passed.append(measure(context.new_page(), name, site))
        for motion in ("reduce", "no-preference"):
            time_slow_visits(browser, proxied, motion)
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
