import assert from "node:assert/strict";
import { test } from "node:test";
import { labelsOf } from "../../static/js/board/labels.js";

const NARROWEST_EM = 3.05;

test("a family's names are whole in the narrowest box", () => {
  const family = [
    "おじいちゃん",
    "おばあちゃん",
    "おとうさん",
    "おかあさん",
    "プレイヤー5",
    "CPU2",
  ];
  assert.deepEqual(labelsOf(family, NARROWEST_EM), family);
});

test("a long name keeps its start, unless another has the same", () => {
  const names = ["寿限無寿限無五劫の擦り切れ", "プレイヤー2056", "プレイヤー2057"];
  assert.deepEqual(labelsOf(names, NARROWEST_EM), ["寿限無寿限…", "プレ…2056", "プレ…2057"]);
  assert.deepEqual(labelsOf(names, 8), names);
});

test("different names never share a label, and no emoji is split", () => {
  const [long, family] = ["あ".repeat(7), "👨‍👩‍👧"];
  const tables = [
    [`${long}い${long}う`, `${long}い${long}え`, `${long}お${long}う`, `${long}お${long}え`],
    [long, `${long}あ`, `${long}ああ`],
    ["やまだたろうのちち", "やまだたろうのはは", "やまだたろう"],
    ["W".repeat(16), `${"W".repeat(15)}M`, family.repeat(9)],
  ];
  for (const names of tables)
    assert.equal(new Set(labelsOf(names, NARROWEST_EM)).size, names.length);
  assert.equal(labelsOf([family.repeat(9)], NARROWEST_EM)[0], `${family.repeat(3)}…`);
});
