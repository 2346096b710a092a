/** The lessons whose positions this browser has been through. */

import { read, write } from "../core/storage.js";

const KEY = "lessons";

export function lessonsDone() {
  const saved = read(KEY);
  return Object.keys(saved).filter((id) => saved[id] === true);
}

/** @param {string} id */
export const finishLesson = (id) => write(KEY, { ...read(KEY), [id]: true });
