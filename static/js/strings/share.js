/** Words of sharing and copying. */

export const SHARE = {
  title: "シェア",
  line: "LINEで送る",
  copy: "コピー",
  copyLink: "リンクをコピー",
  otherApps: "ほかのアプリ",
  qr: "QRコード",
  qrPicture: "招待リンクのQRコード",
  qrHelp: "相手のスマートフォンのカメラで読み取ってもらってください。",
  copied: "コピーしました",
  linkCopied: "リンクをコピーしました",
  copyByHand: "選択してコピーしてください",
};
