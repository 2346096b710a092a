/** What several of the big screen's scenes show. */

import { repeat } from "lit-html/directives/repeat.js";
import { flatDice } from "../../ui/icons.js";
import { built, html } from "../../ui/markup.js";
import { playerMark } from "../../ui/people.js";

/** @import {TournamentStanding} from "@yachtclub/types" */

/** @param {TournamentStanding} row */
export const entrant = ({ user, name }) =>
  html`<span class="entrant">${built(user, () => playerMark({ user }))}<bdi class="ellipsis" translate="no">${name}</bdi></span>`;

/**
 * Each entrant keeps their element, so that it can be seen to move.
 * @type {(rows: TournamentStanding[], draw: (row: TournamentStanding) => unknown) => unknown}
 */
export const eachEntrant = (rows, draw) => repeat(rows, ({ user }) => user, draw);

/** The largest type in which they fit. @type {(count: number, rooms: Record<string, number>) => unknown} */
export const sizeFor = (count, rooms) => Object.keys(rooms).find((size) => count <= rooms[size]);

/** @param {number[]} faces */
export const dice = (faces) => built(faces, () => flatDice(faces));

/** @type {(heading: string, note: unknown, content: unknown) => unknown} */
export const paper = (heading, note, content) =>
  html`<section class="paper"><header><h2>${heading}</h2><p>${note}</p></header>${content}</section>`;

/** @param {string[]} words A heading, and a line beneath it. */
export const message = ([heading, line]) =>
  html`<div class="message" role="status">
    <span aria-hidden="true">${dice([1, 2, 3, 4, 5])}</span>
    <h2>${heading}</h2>
    <p>${line}</p>
  </div>`;
