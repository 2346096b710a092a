/** The tab's title: the screen's name, after the count of what waits for the player. */

let name = document.title;
let count = 0;

function show() {
  const title = count ? `(${count}) ${name}` : name;
  if (document.title !== title) document.title = title;
}

/** @param {string} text */
export function setTitle(text) {
  name = text;
  show();
}

/** The installed app's icon shows it too. @param {number} waiting */
export function setWaitingCount(waiting) {
  count = waiting;
  show();
  navigator.setAppBadge?.(count).catch(() => {});
}
