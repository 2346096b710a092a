/** The lessons whose positions this browser has been through. */

import { read, write } from "../core/storage.js";

const KEY = "lessons";

export const lessonsDone = () => Object.keys(read(KEY)).filter((id) => read(KEY)[id] === true);

/** @param {string} id */
export const finishLesson = (id) => write(KEY, { ...read(KEY), [id]: true });
