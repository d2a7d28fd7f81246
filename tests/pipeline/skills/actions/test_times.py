"""Times as people type them. It is Monday 1 March 2027, 10:00, in New York."""

from datetime import UTC, date, datetime, time, timedelta
from itertools import islice, pairwise
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.personal_records import Repeat, Schedule, Unit
from pipeline.skills.times import occurrences, reading, settle
from pipeline.skills.times.days import Here
from pipeline.skills.times.when import Gap
from pipeline.text.phrase import Phrase

ZONE = ZoneInfo("America/New_York")
HERE = Here(datetime(2027, 3, 1, 10, tzinfo=ZONE), "US")


def read(text, here=HERE):
    said, rest = reading.take_when(Phrase.of(text), here)
    return settle.settle(said, here, settle.WAKING_HOURS), rest.rest


def coming(schedule, count, here=HERE):
    moments = islice(occurrences.after(schedule, here.now, ZONE), count)
    return ", ".join(f"{each.astimezone(ZONE):%m-%d %H:%M}" for each in moments)


def table(text):
    return [pytest.param(*row.split(" | "), id=str(number)) for number, row in enumerate(text.strip().splitlines())]


ONCE = """
tmrw 7.30pm | 03-02 19:30
tomorrow at 8am | 03-02 08:00
at 8 a.m. tomorrow | 03-02 08:00
TOMORROW @ 730PM | 03-02 19:30
tomorrow morning at 8 | 03-02 08:00
8 tomorrow morning | 03-02 08:00
tonight at 9 | 03-01 21:00
tonight at 1 | 03-02 01:00
at midnight | 03-02 00:00
friday at noon | 03-05 12:00
at the end of the month at 9am | 03-31 09:00
end of next month at 9am | 04-30 09:00
end of the week at 3pm | 03-05 15:00
a fin de mes a las 10 de la mañana | 03-31 10:00
mahine ke end mein subah 10 baje | 03-31 10:00
महीने के आखिर में सुबह 10 बजे | 03-31 10:00
a week today at 3pm | 03-08 15:00
two weeks on friday at 3pm | 03-19 15:00
at 5 | 03-01 17:00
today at 8 | 03-01 20:00
at 9am | 03-02 09:00
at 19:30 | 03-01 19:30
at 07:30 | 03-02 07:30
at 12am | 03-02 00:00
at 12:15pm | 03-01 12:15
half past six in the evening | 03-01 18:30
quarter to 5 | 03-01 16:45
at ten past three | 03-01 15:10
at seven thirty pm | 03-01 19:30
in 20 mins | 03-01 10:20
in an hour and a half | 03-01 11:30
in half an hour | 03-01 10:30
in 1h30 | 03-01 11:30
in 2 hours and 15 minutes | 03-01 12:15
45 minutes from now | 03-01 10:45
in 3 days at 4pm | 03-04 16:00
in a month at 4pm | 04-01 16:00
day after tomorrow 6pm | 03-03 18:00
on monday at 9am | 03-08 09:00
monday at 11am | 03-01 11:00
fri 3pm | 03-05 15:00
friday next week at 3pm | 03-12 15:00
next monday 9am | 03-08 09:00
on 3 April at 2pm | 04-03 14:00
April 3rd, 2027 2:15pm | 04-03 14:15
on the 15th at 9am | 03-15 09:00
2027-06-09 18:00 | 06-09 18:00
3/4 at 5pm | 03-04 17:00
25/3 at 5pm | 03-25 17:00
Friday 5 March 9am | 03-05 09:00
jan 5 at 9am | 01-05 09:00
tuesday and thursday at 6pm | 03-02 18:00, 03-04 18:00
mañana a las 8 de la mañana | 03-02 08:00
mañana por la mañana a las 8 | 03-02 08:00
a las 8 de la mañana | 03-02 08:00
pasado mañana a las 7 y media de la tarde | 03-03 19:30
esta noche a las once | 03-01 23:00
el viernes a las 5 menos cuarto | 03-05 16:45
el 3 de abril a las 17:00 | 04-03 17:00
el 15 a las 9 a. m. | 03-15 09:00
en media hora | 03-01 10:30
dentro de dos horas | 03-01 12:00
a la una | 03-01 13:00
hoy a las 18h30 | 03-01 18:30
kal subah 8 baje | 03-02 08:00
aaj raat 9 baje | 03-01 21:00
parso shaam saade saat baje | 03-03 19:30
dopahar dedh baje | 03-01 13:30
shaam ko paune 6 baje | 03-01 17:45
20 min baad | 03-01 10:20
aadhe ghante mein | 03-01 10:30
shukravar ko 4 baje | 03-05 16:00
15 tareekh ko subah 9 baje | 03-15 09:00
कल सुबह ८ बजे | 03-02 08:00
परसों शाम साढ़े सात बजे | 03-03 19:30
डेढ़ घंटे बाद | 03-01 11:30
3 अप्रैल को दोपहर 2 बजे | 04-03 14:00
रात 8 बजकर 20 मिनट पर | 03-01 20:20
"""
REPEATING = """
every day at 8am | 03-02 08:00, 03-03 08:00, 03-04 08:00
daily 8am and 8pm | 03-01 20:00, 03-02 08:00, 03-02 20:00
twice a day at 9 and 6 | 03-01 18:00, 03-02 09:00, 03-02 18:00
every morning at 7 | 03-02 07:00, 03-03 07:00, 03-04 07:00
every morning and night at 7 and 10 | 03-01 22:00, 03-02 07:00, 03-02 22:00
every other Friday at 6pm | 03-05 18:00, 03-19 18:00, 04-02 18:00
every other monday at 9am | 03-08 09:00, 03-22 09:00, 04-05 09:00
every other day at 9am | 03-02 09:00, 03-04 09:00, 03-06 09:00
mondays and thursdays at 6pm | 03-01 18:00, 03-04 18:00, 03-08 18:00
every mon, wed & fri at 7am | 03-03 07:00, 03-05 07:00, 03-08 07:00
on weekends at 10am | 03-06 10:00, 03-07 10:00, 03-13 10:00
thu-sat 9am | 03-04 09:00, 03-05 09:00, 03-06 09:00
every day except tuesday at 9am | 03-03 09:00, 03-04 09:00, 03-05 09:00
every 2 weeks on tuesday at 9am | 03-02 09:00, 03-16 09:00, 03-30 09:00
on the 31st of every month at 9am | 03-31 09:00, 04-30 09:00, 05-31 09:00
the first monday of the month at 9am | 04-05 09:00, 05-03 09:00, 06-07 09:00
every year on 4 july at 9am | 07-04 09:00, 07-04 09:00, 07-04 09:00
every 8 hours from 8am | 03-01 16:00, 03-02 00:00, 03-02 08:00
every 6 hours starting now | 03-01 16:00, 03-01 22:00, 03-02 04:00
every 4 hours from 9am to 5pm | 03-01 13:00, 03-01 17:00, 03-02 09:00
every day at 9am for 2 days | 03-02 09:00, 03-03 09:00
every day at 9pm until tuesday | 03-01 21:00, 03-02 21:00
every day at 9am starting friday | 03-05 09:00, 03-06 09:00, 03-07 09:00
todos los días a las 9 de la noche | 03-01 21:00, 03-02 21:00, 03-03 21:00
cada mañana a las 8 | 03-02 08:00, 03-03 08:00, 03-04 08:00
los martes y jueves a las 18:00 | 03-02 18:00, 03-04 18:00, 03-09 18:00
un viernes sí y otro no a las 5 | 03-05 17:00, 03-19 17:00, 04-02 17:00
de lunes a viernes a las 07:00 | 03-02 07:00, 03-03 07:00, 03-04 07:00
el 5 de cada mes a las 09:00 | 03-05 09:00, 04-05 09:00, 05-05 09:00
roz subah 8 baje aur raat 9 baje | 03-01 21:00, 03-02 08:00, 03-02 21:00
har doosre shukravar shaam 6 baje | 03-05 18:00, 03-19 18:00, 04-02 18:00
har mahine ki 5 tareekh ko subah 9 baje | 03-05 09:00, 04-05 09:00, 05-05 09:00
हर सोमवार सुबह 9 बजे | 03-08 09:00, 03-15 09:00, 03-22 09:00
रोज़ रात 10 बजे | 03-01 22:00, 03-02 22:00, 03-03 22:00
"""
UNCLEAR = """
whenever | when
take 2 pills | when
1/2 a tablet | when
tomorrow | time
tomorrow morning | time
every friday | time
every 8 hours | time
twice a day | times
din mein teen baar | times
every week at 5pm | day
tomorrow at 8 | which_time
at 7:30 | which_time
kal 9 baje | which_time
next friday at 5pm | which_day
Thursday 5 March 9am | which_day
today at 8am | passed
27 feb at 8am | passed
1 jan 2020 at 8am | passed
in 0 minutes | passed
30 february at 8am | impossible
at 25:00 | impossible
at 7:75pm | impossible
every 10 minutes | beyond
every 0 days at 5pm | beyond
in 9999 years | beyond
1 jan 2090 at 8am | beyond
"""
SUBJECTS = """
take 2 pills at 8pm | take 2 pills
at 2pm move the 4pm meeting | move the 4pm meeting
move the 4pm meeting at 2pm | move the 4pm meeting
at 5pm prepare for Friday | prepare for Friday
book Friday's table tomorrow at 9am | book Friday's table
do my morning walk at 7am | do my morning walk
sit in the sun at 5pm | sit in the sun
send the weekly report at 5pm | send the weekly report
go to the 2nd floor at 5pm | go to the 2nd floor
walk for 30 minutes every day at 5pm | walk for 30 minutes
look at 5 flats tomorrow at 9am | look at 5 flats
take 2.50 mg in 10 minutes | take 2.50 mg
llamar a María mañana a las 5 | llamar a María
subah 8 baje 2 goli | 2 goli
कल शाम 6 बजे माँ को फ़ोन | माँ को फ़ोन
"""


@pytest.mark.parametrize(("text", "expected"), table(ONCE) + table(REPEATING[1:]))
def test_a_time_is_read_as_it_was_meant(text, expected):
    schedule, rest = read(text)
    assert isinstance(schedule, Schedule), (text, schedule)
    assert (coming(schedule, 3), rest) == (expected, ""), text


@pytest.mark.parametrize(("text", "gap"), table(UNCLEAR))
def test_what_is_missing_or_ambiguous_is_not_guessed(text, gap):
    assert getattr(read(text)[0], "gap", None) == Gap(gap), text


@pytest.mark.parametrize(("text", "subject"), table(SUBJECTS))
def test_numbers_and_days_in_the_subject_stay_there(text, subject):
    schedule, rest = read(text)
    assert (type(schedule), rest) == (Schedule, subject)


def test_the_order_of_day_and_month_is_the_countrys_and_is_asked_where_that_is_unknown():
    assert read("3/4 5pm", Here(HERE.now, "GB"))[0].day == date(2027, 4, 3)
    assert read("3/4 5pm", Here(HERE.now, "US"))[0].day == date(2027, 3, 4)
    assert read("3/4 5pm", Here(HERE.now, None))[0].gap is Gap.WHICH_DAY


def test_in_the_small_hours_tomorrow_and_a_bare_three_are_asked():
    night = Here(HERE.now.replace(hour=1), "US")
    assert read("tomorrow at 9am", night)[0].gap is Gap.WHICH_DAY
    assert read("at 3", night)[0].gap is Gap.WHICH_TIME
    assert coming(read("tonight at 3", night)[0], 1, night) == "03-01 03:00"


@pytest.mark.parametrize("text", ["8", "eight", "make it 8pm please", "um tomorrow", "in the evening", "सुबह", "now"])
def test_a_time_alone_answers_a_question(text):
    assert reading.answer(text, HERE) is not None


@pytest.mark.parametrize("text", ["I was up at 3am crying", "tomorrow is going to be awful", "good morning", "no", ""])
def test_a_time_inside_something_else_does_not(text):
    assert reading.answer(text, HERE) is None


def test_a_daily_time_that_the_clocks_skip_or_repeat_comes_once_that_day():
    def moments(at, day):
        schedule = Schedule(day, (at,), Repeat(Unit.DAY))
        start = datetime.combine(day, time(), ZONE)
        return [f"{each.astimezone(ZONE):%d %H:%M%z}" for each in islice(occurrences.after(schedule, start, ZONE), 3)]

    assert moments(time(2, 30), date(2027, 3, 13)) == ["13 02:30-0500", "14 03:30-0400", "15 02:30-0400"]
    assert moments(time(1, 30), date(2027, 11, 6)) == ["06 01:30-0400", "07 01:30-0400", "08 01:30-0500"]


def test_hours_are_elapsed_time_across_a_clock_change():
    eve = Here(datetime(2027, 3, 13, 22, tzinfo=ZONE), "US")
    assert coming(read("in 8 hours", eve)[0], 1, eve) == "03-14 07:00"
    doses = islice(occurrences.after(read("every 8 hours from 11pm", eve)[0], eve.now, ZONE), 4)
    assert {later - earlier for earlier, later in pairwise(doses)} == {timedelta(hours=8)}


_PIECES = sorted({word for row in (ONCE + REPEATING + UNCLEAR).splitlines() for word in row.split(" | ")[0].split()})


@settings(max_examples=400)
@given(st.lists(st.sampled_from(_PIECES) | st.text(max_size=4), max_size=8), st.integers(0, 365 * 24))
def test_any_words_give_a_question_or_a_time_to_come(words, hours):
    here = Here((datetime(2027, 1, 1, tzinfo=UTC) + timedelta(hours=hours)).astimezone(ZONE), "US")
    schedule, _ = read(" ".join(words), here)
    assert isinstance(schedule, settle.Unclear) or occurrences.next_after(schedule, here.now, ZONE) > here.now
