/** Notices by Web Push: the offer, the account page's switches, and the iPhone's extra step. */

export const PUSH = {
  offers: {
    turn: "あなたの番になったら、通知でお知らせできます。",
    invitation: "対戦のお誘いや挑戦状が届いたら、通知でお知らせできます。",
    overtaken: "だれかに追い抜かれたら、通知でお知らせできます。",
    tournament: "大会が始まるときに、通知でお知らせできます。",
  },
  accept: "通知を受け取る",
  notNow: "今はしない",
  accepted: "通知をオンにしました。アカウントのページで、いつでも変更できます。",
  notAllowed: "通知が許可されなかったため、オンにできませんでした。",
  failed:
    "通知をオンにできませんでした。プライベートモードなど、通知を使えないブラウザもあります。",
  obstacles: {
    blocked:
      "このサイトの通知がブロックされています。受け取るには、ブラウザか端末の設定で通知を許可してください。",
    line: "LINE の中では、通知を受け取れません。Safari や Chrome で開いてください。",
    homeScreen: "iPhone や iPad では、このサイトをホーム画面に追加すると通知を受け取れます。",
    unsupported:
      "このブラウザでは、通知を受け取れません。あなたの番やお誘いは、ホームで確認できます。",
  },
};

export const HOME_SCREEN = {
  needed: "ホーム画面への追加が必要です。",
  show: "手順を見る",
  title: "通知を受け取るには",
  keepCode:
    "引き継ぎコードを控えておきます。ホーム画面のアプリには、今のログインが引き継がれません。",
  add: "Safari の共有ボタンから「ホーム画面に追加」を選びます。",
  enterCode: "ホーム画面の「ヨットクラブ」を開き、右上のボタンから引き継ぎコードを入力します。",
  signIn: "ホーム画面の「ヨットクラブ」を開き、もう一度ログインします。",
  turnOn: "アカウントのページで、通知をオンにします。",
  version: "iOS・iPadOS 16.4 以降で使えます。",
  toCode: "引き継ぎコードを用意する",
};
