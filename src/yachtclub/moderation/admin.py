"""What an admin can do, on the page or by a command. Whatever changes something is logged."""

from collections.abc import Sequence
from typing import Literal

from typing_extensions import TypeAliasType

from yachtclub.accounts import account_changes
from yachtclub.clock import DAY
from yachtclub.deals.challenges import close, find
from yachtclub.games.stored.repository import TableRepository
from yachtclub.moderation import announcement
from yachtclub.moderation.reports import ShownReport
from yachtclub.names import screening
from yachtclub.names.checking import check_announcement, check_name, check_word
from yachtclub.names.spelling import ANYWHERE, fold, plain, symbols
from yachtclub.refusals import Refusal
from yachtclub.store import Tx
from yachtclub.store.queries import admin_log, challenges, reports, site, tournaments, users
from yachtclub.store.queries.users import User
from yachtclub.tournaments import lookup
from yachtclub.tournaments.hosting import go_on_without_host

LOG_KEPT_FOR = 365 * DAY
MAX_WORDS = 1000

AdminAction = TypeAliasType(
    "AdminAction",
    Literal[
        "rename",
        "rename_and_lock",
        "unlock",
        "ban",
        "unban",
        "delete",
        "dismiss",
        "close_challenge",
        "close_tournament",
        "add_words",
        "remove_word",
        "announce",
        "withdraw_announcement",
        "appoint",
        "remove_admin",
    ],
)


class Admin:
    """One admin's actions, each a function of a `Tx`. A command has no `admin_id`."""

    def __init__(self, repository: TableRepository, admin_id: str | None = None) -> None:
        self._repository = repository
        self._id = admin_id

    def rename(self, tx: Tx, user_id: str, typed: str, lock: bool) -> None:
        """Settles the reports of the name. A name that is locked stays so."""
        user, name = _locked(tx, user_id), check_name(typed)
        renames, locks = name != user.name or not user.named, lock and not user.name_locked_at
        if renames:
            screening.screen_name(tx, name, may_be_staff=True)
            account_changes.rename(tx, self._repository, user_id, name)
        if locks:
            users.change(tx, user_id, name_locked_at=tx.now)
        if renames or locks:
            reports.close(tx, user_id=user_id, reason="name")
            self._log(tx, "rename_and_lock" if lock else "rename", user_id, user.name, name)

    def unlock(self, tx: Tx, user_id: str) -> None:
        user = _locked(tx, user_id)
        if user.name_locked_at:
            users.change(tx, user_id, name_locked_at=None)
            self._log(tx, "unlock", user_id, user.name)

    def ban(self, tx: Tx, user_id: str) -> None:
        """Settles every report of the player."""
        if user_id == self._id:
            raise Refusal("own_ban")
        user = _locked(tx, user_id)
        if not users.is_banned(tx, user_id=user_id):
            account_changes.ban(tx, self._repository, user)
            reports.close(tx, user_id=user_id)
            self._log(tx, "ban", user_id, user.name)

    def unban(self, tx: Tx, user_id: str) -> bool:
        """Also works by the id that a deleted account had. False if there was no ban."""
        lifted = account_changes.unban(tx, self._repository, user_id)
        user = users.find(tx, id=user_id)
        if lifted:
            self._log(tx, "unban", user_id, user.name if user else None)
        return lifted

    def delete(self, tx: Tx, user_id: str) -> None:
        account_changes.delete(tx, self._repository, user_id)
        self._log(tx, "delete", user_id)

    def dismiss(self, tx: Tx, user_id: str, shown: Sequence[ShownReport] | None = None) -> None:
        """Given those that the admin was shown, it keeps any that came later."""
        user = _locked(tx, user_id)
        if shown is None:
            closed = [reports.close(tx, user_id=user_id)]
        else:
            closed = [reports.close_shown(tx, user_id, **each) for each in shown]
        if any(closed):
            self._log(tx, "dismiss", user_id, user.name)

    def close_challenge(self, tx: Tx, challenge_id: str) -> None:
        """Its title is removed too, and then only the log has it."""
        maker_id = find(tx, challenge_id, None).maker_id
        if maker_id is None:
            return  # Deleting the account has done both.
        tx.lock_players(maker_id)
        challenge, deals = find(tx, challenge_id, None), self._repository.deals
        if challenge.title or deals.of_challenge(tx, challenge_id)[0].is_open(tx.now):
            close(tx, deals, challenge_id, maker_id)
            self._log(tx, "close_challenge", maker_id, challenge.title)
        if challenge.title:
            challenges.remove_title(tx, maker_id, challenge.title)

    def close_tournament(self, tx: Tx, tournament_id: str) -> None:
        """Its title is removed too. One that has started is played to its end."""
        found = lookup.locked(tx, tournament_id)
        if found.host_id and (
            found.title or found.stage == "waiting" or found.paused_with is not None
        ):
            go_on_without_host(tx, tournament_id)
            self._log(tx, "close_tournament", found.host_id, found.title)
        if found.host_id and found.title:
            tournaments.remove_title(tx, found.host_id, found.title)

    def add_words(self, tx: Tx, typed: list[str]) -> list[str]:
        """Returns the list. Another spelling of a word that it has is passed over."""
        tx.lock(screening.WORDS)
        words = screening.refused_words(tx)
        known, added = set(map(_meaning, words)), []
        for word in map(check_word, typed):
            if _meaning(word) not in known:
                known.add(_meaning(word))
                added.append(word)
        if len(words) + len(added) > MAX_WORDS:
            raise Refusal("too_many_words")
        if added:
            site.put_text(tx, screening.WORDS, "\n".join(added + words))
            self._log(tx, "add_words", subject="、".join(added))
        return added + words

    def remove_word(self, tx: Tx, word: str) -> list[str]:
        """Returns the list."""
        tx.lock(screening.WORDS)
        words = screening.refused_words(tx)
        if word in words:
            words.remove(word)
            site.put_text(tx, screening.WORDS, "\n".join(words))
            self._log(tx, "remove_word", subject=word)
        return words

    def announce(self, tx: Tx, typed: str) -> None:
        """A blank text withdraws the announcement."""
        tx.lock(announcement.NAME)
        text, current = check_announcement(typed), announcement.read(tx)
        if text != (current.text if current else ""):
            site.put_text(tx, announcement.NAME, text)
            self._log(tx, "announce" if text else "withdraw_announcement", subject=text or None)

    def _log(
        self,
        tx: Tx,
        action: AdminAction,
        user_id: str | None = None,
        subject: str | None = None,
        outcome: str | None = None,
    ) -> None:
        admin_log.add(
            tx, admin_id=self._id, action=action, user_id=user_id, subject=subject, outcome=outcome
        )


def _locked(tx: Tx, user_id: str) -> User:
    tx.lock_players(user_id)
    user = users.find(tx, id=user_id)
    if user is None:
        raise Refusal("unknown_player")
    return user


def _meaning(word: str) -> tuple[str, bool]:
    if letters := fold(word):
        return letters, ANYWHERE in plain(word)
    if not symbols(word):  # It would be found in every name.
        raise Refusal("bad_word")
    return symbols(word), True
