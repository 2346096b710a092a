/** Starting a game in the chosen ruleset, and choosing the CPU's level for it. */

import { request } from "../../core/api.js";
import { boot } from "../../core/boot.js";
import { rememberedRuleset } from "../../core/preferences.js";
import { poll } from "../../core/timers.js";
import { startAnywhere } from "../../device/fallback.js";
import { LEVEL_NAMES } from "../../strings/common.js";
import { HOME } from "../../strings/home.js";
import { el } from "../../ui/dom.js";
import { playerMark } from "../../ui/people.js";

/** @import {Level, NewGame} from "@yachtclub/types" */

const READINESS_CHECK_MS = 10000;

/** @param {Omit<NewGame, "ruleset">} settings */
export const start = (settings) => startAnywhere({ ruleset: rememberedRuleset().id, ...settings });

/** @param {(level: Level) => void} choose */
export function levelButtons(choose) {
  return /** @type {Level[]} */ (Object.keys(LEVEL_NAMES)).map((level) => {
    const waiting = level === "master" && !rememberedRuleset().master_ready;
    return el(
      "button",
      {
        type: "button",
        class: "button",
        "data-level": level,
        disabled: waiting,
        onclick: () => choose(level),
      },
      playerMark({ cpu: level }),
      LEVEL_NAMES[level],
      waiting && el("small", {}, HOME.preparing),
    );
  });
}

/** Calls `onReady` when the server has finished another table for the strongest level. @param {() => void} onReady */
export function watchMasterLevel(onReady) {
  const unready = () => boot.rulesets.filter((ruleset) => !ruleset.master_ready).length;
  const ask = async () => {
    const before = unready();
    if (!before) return;
    const { rulesets } = await request("GET /api/rulesets", { retry: false }).catch(() => boot);
    boot.rulesets = rulesets;
    if (unready() < before) onReady();
  };
  poll(ask, READINESS_CHECK_MS);
}
