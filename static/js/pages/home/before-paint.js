/** A classic script, which runs before the home page is first painted and before its modules. */

try {
  if (Object.keys(localStorage).some((key) => key.startsWith("yachtclub.v1.game.")))
    document.documentElement.classList.add("returning");
} catch {
  // With storage blocked, every visit is a first one.
}

// On a slow line the button shows before main.js has come, and that replays the tap.
addEventListener("click", ({ target }) => {
  if (target instanceof Element) target.closest("#solo")?.setAttribute("data-tapped", "");
});

// Asked for now, the table's files follow this page's own down the line with no gap.
const tableFiles = /** @type {HTMLTemplateElement} */ (document.getElementById("table-files"));
for (const tag of tableFiles.content.children) {
  const address = tag.getAttribute("href") ?? tag.getAttribute("src") ?? "";
  // Safari has no `rel="prefetch"`. With `keepalive`, a quick tap does not cancel the request.
  if (!document.querySelector(`link[href="${address}"]`))
    fetch(address, { keepalive: true, priority: "low" })
      .then((response) => response.blob())
      .catch(() => {});
}
