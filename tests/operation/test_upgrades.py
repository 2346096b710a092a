"""A match outlives the release that started it."""

import json

from yachtclub.play.codec import read_match, write_match
from yachtclub.play.sitting import Match


def test_a_match_is_read_though_another_release_wrote_fewer_or_more_fields():
    match = Match(turn_ms=60_000, deadline=1, arrived=(0, 1))
    fields = json.loads(write_match(match)) | {"from_a_later_release": True}
    del fields["rematch_wanted"]
    assert read_match(json.dumps(fields), match.deadline) == match
