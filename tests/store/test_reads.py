from datetime import timedelta

from core.judgments import Language
from core.memory import Mention
from core.messages import Address, Via
from core.people import Checkin
from store import checkins, facts, marks, people, reads
from tests.world import START


def test_reads_made_together_give_what_each_gives_alone(store):
    with store.write() as db:
        one, other = (people.add(db, Address(Via.LOCAL, name), START, language=Language.SPANISH) for name in "ab")
        marks.set_mark(db, "noted", {"count": 2})
        for days in (3, 1, 2):
            facts.add_mention(db, one.id, Mention("exams", START + timedelta(days), str(days)))
            checkins.add(db, other.id, None, Checkin(START, theme=str(days)))
    asked = [
        (people.find, (other.address,)),
        (facts.mentions_of, (one.id,)),
        (facts.mentions_of, (other.id,)),
        (checkins.recent, (other.id, 2)),
        (checkins.recent, (other.id, 1)),
        (marks.mark, ("noted",)),
        (marks.mark, ("absent",)),
    ]
    with store.read() as db:
        wanted = [reader.later(*arguments) for reader, arguments in asked]
        found = reads.together(db, *wanted)
        assert [found[each] for each in wanted] == [reader(db, *arguments) for reader, arguments in asked]
    assert [mention.theme for mention in found[wanted[1]]] == ["1", "2", "3"]
