"""Every way in which the server says no: its code, HTTP status and Japanese message."""

from collections.abc import Mapping
from typing import Any, Literal, NotRequired, cast

from typing_extensions import TypeAliasType, TypedDict

from yachtclub.rules import RuleError

ErrorCode = TypeAliasType(
    "ErrorCode",
    Literal[
        "bad_request",
        "bad_message",
        "sign_in_required",
        "player_changed",
        "foreign_origin",
        "not_found",
        "method_not_allowed",
        "too_large",
        "rate_limited",
        "too_many_sockets",
        "server_error",
        "unavailable",
        "busy",
        "crowded",
        "bad_action",
        "bad_held",
        "bad_salt",
        "unknown_category",
        "unknown_ruleset",
        "bad_token",
        "not_a_player",
        "not_practice",
        "stale",
        "not_finished",
        "master_not_ready",
        "not_your_turn",
        "no_rolls_left",
        "roll_first",
        "all_held",
        "category_used",
        "game_over",
        "nothing_to_undo",
        "no_such_position",
        "full_sheet",
        "impossible_sheet",
        "impossible_rolls",
        "illegal_game",
        "no_review",
        "name_empty",
        "name_too_long",
        "name_control",
        "name_marks",
        "name_repeated",
        "name_reserved",
        "name_refused",
        "name_locked",
        "banned",
        "invitation_required",
        "google_required",
        "nickname_account_only",
        "identity_taken",
        "bad_transfer_code",
        "unknown_transfer_code",
        "admin_link_spent",
        "code_names_admin",
        "own_report",
        "bad_friend_code",
        "not_friends",
        "unknown_player",
        "own_code",
        "you_blocked",
        "too_many_friends",
        "bad_room_id",
        "unknown_room",
        "in_match",
        "opponent_busy",
        "opponent_left",
        "no_rematch",
        "room_full",
        "own_room",
        "room_expired",
        "room_closed",
        "not_the_host",
        "too_few_players",
        "removed_from_room",
        "blocked_in_room",
        "queue_wait",
        "title_empty",
        "title_too_long",
        "title_control",
        "title_reserved",
        "title_refused",
        "no_such_rival",
        "deal_closed",
        "deal_not_revealed",
        "earlier_game_first",
        "not_the_maker",
        "removed_entrant",
        "challenge_full",
        "too_many_challenges",
        "already_claimed",
        "different_deals",
        "dice_lost",
        "bad_start_time",
        "too_many_tournaments",
        "tournament_started",
        "tournament_called_off",
        "tournament_not_playing",
        "tournament_full",
        "entry_closed",
        "removed_from_tournament",
        "no_entrants",
        "round_not_open",
        "too_many_readers",
        "too_many_games",
        "opponent_has_too_many",
        "live_room",
        "unknown_push_service",
        "no_return_challenge",
        "own_ban",
        "bad_word",
        "too_many_words",
        "bad_announcement",
    ],
)

STATUS_AND_MESSAGE: dict[ErrorCode, tuple[int, str]] = {
    # Requests
    "bad_request": (400, "リクエストの形式が正しくありません。"),
    "bad_message": (400, "メッセージの形式が正しくありません。"),
    "sign_in_required": (401, "ログインが必要です。"),
    "player_changed": (
        409,
        "ログイン中のアカウントが変わりました。ページを再読み込みしてください。",
    ),
    "foreign_origin": (403, "ほかのサイトからの操作は受け付けていません。"),
    "not_found": (404, "見つかりませんでした。"),
    "method_not_allowed": (405, "この操作には対応していません。"),
    "too_large": (413, "送られたデータが大きすぎます。"),
    "rate_limited": (429, "操作が多すぎます。{seconds}秒ほど待ってからお試しください。"),
    "too_many_sockets": (429, "開いているタブが多すぎます。いくつか閉じてください。"),
    "server_error": (500, "サーバーで問題が起きました。もう一度お試しください。"),
    "unavailable": (503, "サーバーが応答していません。少し待ってからもう一度お試しください。"),
    "busy": (503, "サーバーが混み合っています。少し待ってからもう一度お試しください。"),
    "crowded": (503, "ただいま満席です。{seconds}秒ほど待ってから、もう一度お試しください。"),
    # Moves
    "bad_action": (400, "操作の内容が正しくありません。"),
    "bad_held": (400, "キープするサイコロの指定が正しくありません。"),
    "bad_salt": (400, "ソルトは32文字までの16進数（小文字）で指定してください。"),
    "unknown_category": (400, "このルールにはない役です。"),
    "unknown_ruleset": (400, "そのルールはありません。"),
    "bad_token": (400, "保存されたゲームを読み込めませんでした。新しいゲームを始めてください。"),
    "not_a_player": (403, "観戦中は操作できません。"),
    "not_practice": (403, "この機能は練習でのみ使えます。"),
    "stale": (409, "ゲームはすでに先へ進んでいます。"),
    "not_finished": (409, "ゲームが終わってから利用できます。"),
    "master_not_ready": (409, "「最強」は準備中です。しばらくしてからお試しください。"),
    "not_your_turn": (422, "いまは相手の番です。"),
    "no_rolls_left": (422, "もう振り直せません。役を選んでください。"),
    "roll_first": (422, "先にサイコロを振ってください。"),
    "all_held": (422, "5個すべてをキープしたままでは振り直せません。"),
    "category_used": (422, "その役はもう記入済みです。"),
    "game_over": (422, "このゲームは終了しています。"),
    "nothing_to_undo": (422, "戻せる手がありません。"),
    "no_such_position": (422, "その局面からはやり直せません。"),
    "full_sheet": (422, "すべての役が記入済みです。1つ以上を空欄にしてください。"),
    "impossible_sheet": (422, "「{name}」に{points}点は入りません。"),
    "impossible_rolls": (422, "残り回数は、振ったあとなら0〜2回、振る前なら3回です。"),
    "illegal_game": (422, "{move}手目がルールに合いません。{reason}"),
    "no_review": (422, "得点表だけのゲームには途中の出目がないため、振り返りはできません。"),
    # Names and accounts
    "name_empty": (400, "名前を入力してください。空白や見えない文字だけの名前は使えません。"),
    "name_too_long": (400, "名前は16文字以内にしてください。"),
    "name_control": (400, "名前に制御文字や、文字の向きを変える記号は使えません。"),
    "name_marks": (400, "1つの文字に重ねた記号が多すぎます。"),
    "name_repeated": (400, "「{name}」は、ほかの席の名前と見分けがつきません。"),
    "name_reserved": (400, "サイトの表示や運営とまぎらわしい名前は使えません。"),
    "name_refused": (400, "名前に使えない言葉が含まれています。別の名前にしてください。"),
    "name_locked": (403, "この名前は運営が固定しているため、変更できません。"),
    "banned": (403, "このアカウントは利用を停止されています。"),
    "invitation_required": (
        403,
        "この招待は、もう使えません。招待してくれた人に、新しいリンクを送ってもらってください。",
    ),
    "google_required": (403, "ランダムマッチで遊ぶには、Google アカウントとの連携が必要です。"),
    "nickname_account_only": (403, "ニックネームで参加したアカウントだけができる操作です。"),
    "identity_taken": (
        409,
        "その Google アカウントは、すでに別のプレイヤーとして登録されています。",
    ),
    "bad_transfer_code": (400, "引き継ぎコードは英数字20文字です。もう一度確かめてください。"),
    "unknown_transfer_code": (
        403,
        "この引き継ぎコードは使えません。打ちまちがいか、作り直す前の古いコードかもしれません。",
    ),
    "admin_link_spent": (
        403,
        "使用済みか期限切れのリンクです。yachtclub admin-link で作り直してください。",
    ),
    "code_names_admin": (
        409,
        "このフレンドコードは管理者の設定に使われています。設定をプレイヤーIDに変えてから作り直してください。",
    ),
    "unknown_push_service": (400, "このブラウザの通知サービスには対応していません。"),
    "own_report": (400, "自分を通報することはできません。"),
    # Friends
    "bad_friend_code": (400, "フレンドコードは8文字の英数字です。"),
    "not_friends": (403, "対戦に誘えるのはフレンドだけです。"),
    "unknown_player": (404, "そのプレイヤーは見つかりませんでした。"),
    "own_code": (409, "それはあなた自身のフレンドコードです。"),
    "you_blocked": (409, "ブロック中のプレイヤーです。先にブロックを解除してください。"),
    "too_many_friends": (409, "フレンドの人数が上限に達しています。"),
    # Matches and rooms
    "bad_room_id": (400, "ルームIDは6桁の数字です。"),
    "unknown_room": (404, "そのルームは見つかりませんでした。ルームIDを確かめてください。"),
    "in_match": (409, "参加中の対戦があります。それを終えてからお試しください。"),
    "too_many_games": (
        409,
        "のんびり対戦は、同時に30戦までです。どれかを終えてからお試しください。",
    ),
    "opponent_has_too_many": (
        409,
        "相手ののんびり対戦が上限の30戦に達しているため、今は再戦できません。",
    ),
    "live_room": (409, "このルームは、のんびり対戦ではありません。"),
    "opponent_busy": (409, "相手はほかの対戦に参加しています。"),
    "opponent_left": (409, "相手はすでに席を離れました。"),
    "no_rematch": (409, "この対戦からは再戦できません。"),
    "room_full": (409, "このルームは満員です。すでに対戦が始まっています。"),
    "own_room": (409, "これはあなたのルームです。招待リンクを相手に送ってください。"),
    "room_expired": (410, "このルームは期限が切れました。新しいルームを作ってもらってください。"),
    "room_closed": (410, "このルームは閉じられました。"),
    "not_the_host": (403, "この操作ができるのは、ホストだけです。"),
    "too_few_players": (409, "始めるには、CPUを含めて2人以上が必要です。"),
    "removed_from_room": (403, "このルームには参加できません。"),
    "blocked_in_room": (409, "ブロック中のプレイヤーがいるルームには入れません。"),
    "queue_wait": (429, "操作のないまま終わる対戦が続きました。{seconds}秒後にお試しください。"),
    # Deals, challenges and rivals
    "title_empty": (400, "見えない文字だけのタイトルは使えません。"),
    "title_too_long": (400, "タイトルは30文字以内にしてください。"),
    "title_control": (400, "タイトルに制御文字や、文字の向きを変える記号は使えません。"),
    "title_reserved": (400, "サイトの表示や運営とまぎらわしいタイトルは使えません。"),
    "title_refused": (400, "タイトルに使えない言葉が含まれています。別のタイトルにしてください。"),
    "no_such_rival": (404, "この記録には挑戦できません。"),
    "deal_closed": (409, "締め切りを過ぎました。"),
    "deal_not_revealed": (409, "練習できるのは、締め切りのあとです。"),
    "earlier_game_first": (409, "前のゲームを終えてから進んでください。"),
    "not_the_maker": (403, "この操作ができるのは、挑戦状を作った人だけです。"),
    "removed_entrant": (403, "この挑戦状には参加できません。"),
    "challenge_full": (409, "この挑戦状は定員に達しました。"),
    "too_many_challenges": (
        409,
        "受付中の挑戦状が多すぎます。どれかを締め切ってからお試しください。",
    ),
    "no_return_challenge": (409, "この相手には、お返しの挑戦状を送れません。"),
    "already_claimed": (409, "このゲームは、別のアカウントのものです。"),
    "different_deals": (422, "比べられるのは、同じ出目で遊んだゲームだけです。"),
    "dice_lost": (410, "サーバーの障害で、このゲームの出目は失われました。得点は残っています。"),
    # Tournaments
    "bad_start_time": (400, "開始時刻は、いまから30日先までの間で選んでください。"),
    "too_many_tournaments": (
        409,
        "終わっていない大会が多すぎます。どれかを中止してからお試しください。",
    ),
    "tournament_started": (409, "この大会は、すでに始まっています。"),
    "tournament_called_off": (409, "この大会は中止になりました。"),
    "tournament_not_playing": (409, "この大会は、いま進行中ではありません。"),
    "tournament_full": (409, "この大会は定員に達しました。"),
    "entry_closed": (409, "この大会は、参加の受付を締め切っています。"),
    "removed_from_tournament": (403, "この大会には参加できません。"),
    "no_entrants": (409, "まだ参加者がいません。"),
    "round_not_open": (409, "次のターンが始まるまでお待ちください。"),
    "too_many_readers": (429, "観戦している人が多すぎます。少し待ってからお試しください。"),
    # Admins
    "own_ban": (400, "自分のアカウントは利用停止にできません。"),
    "bad_word": (400, "言葉は1行に1つずつ、30文字以内で入力してください。"),
    "too_many_words": (409, "登録できる言葉は1000個までです。"),
    "bad_announcement": (400, "お知らせは140文字以内にしてください。制御文字は使えません。"),
}
_RETRYABLE = {"unavailable", "busy", "crowded", "rate_limited"}


class Error(TypedDict):
    """A refusal as clients get it. Which of the optional details it has depends on its code."""

    code: ErrorCode
    message: str
    retryable: bool
    field: NotRequired[str]
    seconds: NotRequired[int]
    game_id: NotRequired[str]
    tournament_id: NotRequired[str]
    category: NotRequired[str]
    name: NotRequired[str]
    points: NotRequired[int]
    move: NotRequired[int]
    reason: NotRequired[str]


class Refusal(Exception):
    """The server said no, and changed nothing.

    `game` is the current view of the game concerned. `details` fill in the message, and travel
    with the error.
    """

    def __init__(
        self, code: ErrorCode, game: Mapping[str, Any] | None = None, **details: Any
    ) -> None:
        super().__init__(code)
        self.code = code
        self.game = game
        self.details = details
        self.status, template = STATUS_AND_MESSAGE[code]
        self.message = template.format(**details)

    @classmethod
    def of_rule(cls, error: RuleError, game: Mapping[str, Any] | None = None) -> "Refusal":
        return cls(cast(ErrorCode, error.code), game)

    def to_json(self) -> dict[str, Any]:
        error = Error(code=self.code, message=self.message, retryable=self.code in _RETRYABLE)
        body: dict[str, Any] = {"error": {**error, **self.details}}
        if self.game is not None:
            body["game"] = self.game
        return body
