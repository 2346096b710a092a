/** Words at the table. */

export const TABLE = {
  gone: "記録なし",
  roll: "振る",
  reroll: "振り直す",
  yourTurn: "あなたの番です",
  theirTurn: "相手の番です",
  notYet: "お待ちください",
  othersTurn: "順番待ち",
  keepOrScore: "キープして振り直すか、役を選んでください",
  mustScore: "記入する役を選んでください",
  enterFaces: "このターンの最後の出目を入力してください",
  allKept: "すべてキープ中です。役を選んでください",
  finished: "ゲーム終了",
  waitsForNetwork: "通信できません。つながると、自動で送ります",
  offline: "オフライン：ランキング・サイコロ検証の対象外",
  compare: "名前を2つ選ぶと、見比べられます",
  write: "記入する",
  dismissTips: "遊び方のヒントを閉じる",
  /** @param {number} rolls */
  rollsLeft: (rolls) => `残り${rolls}回`,
  /** @param {number} rolls */
  theirRollsLeft: (rolls) => `相手は残り${rolls}回`,
  /** @param {string} name */
  turnOf: (name) => `${name}の番です`,
  /** @param {string} name */
  standingIn: (name) => `${name}の番です（CPUが代行）`,
  /** @param {string} name */
  watching: (name) => `観戦中：${name}の番です`,
  /** @type {(category: string, points: number) => string} */
  askToWrite: (category, points) => `${category}に${points}点を記入しますか？`,
  /** @param {string} name */
  flourish: (name) => `${name}！`,
  /** @param {number} points */
  bonusWon: (points) => `ボーナス +${points}！`,
  opponent: "相手",
  /** @type {(points: number, who: string) => string} */
  opponentsBonus: (points, who) => `${who}にボーナス +${points}`,
};

export const TIPS = {
  roll: "まずは「振る」。1ターンに3回まで振れます。",
  keep: "サイコロを選ぶとキープ。最高点▲が最善とは限りません。",
  score: "得点表の点数を選んで記入します。どの役も1回だけです。",
  highest: "最高点▲が最善とは限りません。役の温存も作戦です。",
  help: "役の名前を選ぶと、説明を見られます。",
  /** @type {(threshold: number, points: number) => string} */
  bonus: (threshold, points) => `1〜6の目の合計が${threshold}点以上で、ボーナス${points}点。`,
};

export const COMMENTARY = {
  /** @type {(who: string, faces: string, rolls: number) => string} */
  rolled: (who, faces, rolls) => `${who}の出目は${faces}。残り${rolls}回。`,
  /** @type {(who: string, category: string, points: number) => string} */
  scored: (who, category, points) => `${who}が${category}に${points}点を記入`,
  /** @param {number} total */
  total: (total) => `。合計${total}点。`,
  timedOut: "時間切れ：",
  /** @param {string} leaver */
  standIn: (leaver) => `CPU（${leaver}の代わり）`,
  /** @param {string} faces */
  kept: (faces) => (faces ? `キープ：${faces}` : "キープなし"),
};

export const MENU = {
  title: "メニュー",
  sound: "効果音",
  fast: "動きを速くする",
  confirmScore: "記入する前に確認する",
  reactions: "相手のリアクションを表示",
  home: "ホーム",
  keys: "Space：振る　1〜5：キープ　矢印キー：役を選ぶ　Enter：記入",
};

export const LEAVING = {
  restart: "最初から",
  restartTitle: "最初からやり直しますか？",
  restartMessage: "いまのゲームには戻れなくなります。",
  restartCounted: "いまのゲームは「中断」として戦績に残ります。",
  giveUp: {
    label: "棄権",
    title: "棄権しますか？",
    message:
      "この出目に挑戦できるのは1回だけです。棄権すると順位はつかず、「中断」として残ります。やり直しはできません。ひと休みするだけなら、画面を閉じても続きから遊べます。",
    confirm: "棄権",
  },
  tournament: {
    label: "棄権",
    title: "大会を棄権しますか？",
    message:
      "順位表から外れ、この大会には戻れません。少し席を外すだけなら、そのままで大丈夫です。時間切れのターンは、自動で記入されます。",
    confirm: "棄権",
  },
  resign: {
    label: "降参",
    title: "降参しますか？",
    message: "この対戦は負けとして記録されます。",
    confirm: "降参",
  },
  withdraw: {
    label: "やめる",
    title: "対戦をやめますか？",
    message: "相手がまだ来ていないので、勝敗はつきません。",
    confirm: "対戦をやめる",
  },
  leave: { label: "抜ける", title: "ゲームから抜けますか？", confirm: "抜ける" },
  effects: {
    hand_over: "続きはCPUが引き継ぎ、順位は最下位になります。ほかの人は、そのまま遊べます。",
    last_place: "残りが1人になるため、ゲームはここで終了します。抜けた人は最下位になります。",
    abandon: "ほかに遊ぶ人がいないため、ゲームはここで終了します。順位はつきません。",
    void: "全員がそろっていないため、対戦はここで終了し、無効になります。戦績には影響しません。",
  },
};

export const RESTORED = {
  wentBack: "サーバーの復旧のため、ゲームが前の局面に戻りました。",
  gone: "このゲームは、サーバーに残っていません。復旧で失われたか、ほかの端末で遊んだゲームに置き換わりました。",
};

export const LOAD_ERROR = {
  damagedTitle: "このゲームは再開できません",
  damaged: "保存されたデータが壊れているか、別のサーバーのものです。",
  unknownTitle: "ゲームが見つかりません",
  unknown:
    "ゲストや練習のゲームは、始めたブラウザでだけ開けます。進行中の対戦を見られるのは、対戦者とそのフレンドだけです（ホストが観戦リンクを有効にした対戦を除きます）。",
  othersTitle: "別のプレイヤーのゲームです",
  others: "このゲームを開くには、始めたときのアカウントでログインしてください。",
  shownOutTitle: "観戦を終了しました",
  shownOut: "この対戦は、観戦できなくなりました。",
  failedTitle: "ゲームを開けませんでした",
  newGame: "新しいゲームを始める",
  signIn: "ログインして開く",
  home: "ホームへ",
};
