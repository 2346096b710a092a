/** Words for choosing who plays on one device. */

export const LINEUP = {
  person: "人",
  add: "席を追加",
  shuffle: "シャッフル",
  start: "対戦を始める",
  startPad: "得点表を開く",
  realDice: "本物のサイコロで遊ぶときは",
  aboutPad: "本物のサイコロを振って、出た目を入力します。得点は自動で計算されます。",
  alone: "あなた",
  /** @param {string} name */
  repeated: (name) => `「${name}」は、ほかの席の名前と見分けがつきません。`,
  needsPerson: "少なくとも1つの席は「人」にしてください。",
  /** @type {(index: number, seats: number) => string} */
  place: (index, seats) => (seats === 2 ? ["先攻", "後攻"][index] : `${index + 1}番目`),
  /** A large table has room for only a few letters. @type {(index: number, seats: number) => string} */
  defaultName: (index, seats) => (seats === 2 ? `プレイヤー${index + 1}` : `${index + 1}P`),
  /** @param {string} place */
  nameOf: (place) => `${place}の名前`,
  /** @param {string} place */
  kindOf: (place) => `${place}は人かCPUか`,
  /** @param {string} place */
  remove: (place) => `${place}の席をなくす`,
  /** @type {(place: string, name: string) => string} */
  tooLong: (place, name) => `${place}の名前「${name}」が長すぎます。16文字以内にしてください。`,
  /** @type {(place: string, message: string) => string} */
  fault: (place, message) => `${place}：${message}`,
  /** @param {string} level */
  cpu: (level) => `CPU（${level}）`,
};
