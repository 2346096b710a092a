/** Words of a practice game. */

export const PRACTICE = {
  hint: "ヒント",
  undo: "戻す",
  hintIntro:
    "数字は、このあと最善を尽くしたときの合計点の期待値です。タップすると、その手を選べます。",
  bestMove: "いちばん良い手です",
  onlyMove: "ほかに選べる手はありません",
  better: "最善は",
};
