/** Whether the way in is hidden. The address holds it, so a reload or a stream's source has it too. */

export const isLinkHidden = () => new URLSearchParams(location.search).get("qr") === "off";

export function toggleLink() {
  const url = new URL(location.href);
  if (isLinkHidden()) url.searchParams.delete("qr");
  else url.searchParams.set("qr", "off");
  history.replaceState(null, "", url);
}
