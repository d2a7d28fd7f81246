# A class is a list of words, or a map from what they stand for to such a list. Case and accents do not matter.
# What a request opens with, before it gets to the point.
asking: i'll, i will, i might, hang on, omg, great, good, perfect, lovely, fair enough, thx, stick, pop, need to, yes, yeah, yep, ooh, make that, n, ta, thanks, cheers, right, need, plus, hi, hey, hello, ok, okay, oh, so, also, and, actually, please, pls, plz, can you, could you, would you, will you, can u, could u, can i have, can i get, can you please, i need, i want, i'd like, i would like, i need you to, i want you to, i'd like you to, i need to, i want to, let's, just, you to, set, set up, setup, add, create, make, save, put, put in, put down, schedule, start, give me, send me, me a, a, an, new, another, i have, i've got, i got, i have got, there's, note, note that, remember, remember that, keep, keep track of, log, record, i also, i still, i really, i must, must, i have to, have to, gotta, i've got to, remember to, i think i'll, i'd better, um, uh, er, anyway, btw, but, would you be able to, are you able to, would you mind, help me, sorry, sorry to bother you, before i forget, i keep forgetting to, i always forget to, put in my diary, put in the diary, put in my calendar, i should, i should really
closing: sometime, some time, back on, back in, though, tho, too, as well, to that, to it, on there, on that, please, pls, plz, thanks, thank you, thx, ty, for me, ok, okay, can you, could you, will you, would you, can u, could u, to my calendar, in my calendar, in my diary, on my calendar, add it, save it, is, at, for, and, so, ta, cheers, lol, haha, xx, many thanks, thanks so much, thanks a lot, thanks love, thank you so much, thank you very much, thank you dear, thank you love, for me love, will ya, would ya, if that's ok, if that's okay, if you can, if you could, if you would, if you don't mind, if poss, if possible, btw, but, ugh, eek
as_well: also, too, as well
sign_off: thank you, thanks, many thanks, regards, kind regards
link: to, that, about, abt, of, for, re, saying, not to forget to, i need to, i have to
remind: need telling, need reminding, try me, bug me, nag me, prod me, poke me, buzz me, prompt me, give me a nudge, give me a prod, give me a shout, be told, be reminded, let me know, notify me, remind me, remind, remindme, remnd me, remid me, reminder, reminders, don't let me forget, do not let me forget, don't forget to remind me, ping me, nudge me, text me, alert me, message me, alarm, make sure i, tell me, need to remember, must remember, have to remember, gotta remember, mustn't forget, help me remember, don't let me miss, send me a nudge, remind us
alarm: alarm
pronoun: both, it, that, this, that one, this one, them, those, these, those things, these things, then, something, last, last one, latest
own: my, the, our, a, an, your
all: the lot, all, every, everything, whole, clear, empty, wipe, both
not: not, no, never, didn't, haven't, hasn't, don't, won't, can't, couldn't, forgot, missed, skipped
wondering: if i took, whether i took, if i've taken, did i, have i, when did i, what did i
feeling: i feel, i'm, i am, i've been, feeling, i can't, i hate, i just
new_request: show me, show my, what's on, what are my, list my, cancel my
never_mind: cancel, never mind, nevermind, nvm, forget it, forget that, leave it, don't bother, no need, drop it, scrap that, neither, none, nothing, cancel that, cancel it
remove: scratch, tick off, no not, cancel, delete, remove, scrap, drop, get rid of, turn off, switch off, take off, cross off
# Words that say what to do, and not what to do it to.
command: already, moved, changed, rescheduled, switched, pushed, has, been, picked up, found, done, did, sorted, erase, discard, cancel, delete, remove, stop, drop, scrap, get rid of, turn off, switch off, end, change, move, reschedule, update, edit, shift, push, back, bring, forward, postpone, delay, rename, snooze, skip, again, off, cross, tick, take off, strike, scratch, bought, got, show, list, what's, what, which, see, read, any more, anymore, longer, reminding, me, i, one, number, no, from, with, in, by, instead, time, out, item, don't, need, only, are, was, as, checking, check, check in, checkin, daily, until, till
onto_new: to, for, until, till, so it's, to be, instead, should be, needs to be
to_say: to say, to read, so it says, so that it says
rename: rename, reword
later_by: later, back, postpone, delay, by
earlier_by: earlier, forward, sooner
skip: skip, only, this week, cancelled, canceled, is off, called off
only_once: just once, only once, one off, don't repeat, no repeat, once only, one time only, only one time
# What leads to a time that replaces or completes an earlier one.
correcting: make it, make that, it's, i meant, let's say, let's do, can we do, can we say
# What marks a clause as the reason for a reminder, and not another one.
explaining: is, are, it's, that's, has, have, was, because, as, so, before, due
# What may surround a change to how often.
amend: only, just, make, it, that, this, do it, do that, change, set, repeat, repeating, can you, could you, can it be, should be, needs to be, i need, i want, i meant, wait, though, too, as well, for, but, also
# News that something has a new time, that an item has been got, or that a reminder has served its turn.
moved: bumped, moved, has moved, has been moved, got moved, been moved, changed, has changed, is now, now, rescheduled, switched, pushed
got: i've done, i've done the, i have done, done the, got, i got, i've got, bought, i bought, picked up, found, done, did, sorted, i have got, we got
what_name: what's my name, what is my name, know my name
nth: {1: "first, 1st", 2: "second, 2nd", 3: "third, 3rd", 4: "fourth, 4th", 5: "fifth, 5th"}
number_sign: "number, from, no., #"

appointment: appointment, appointments, appt, appts
medicine: medication, medications, medicine, medicines, meds, med, pill, pills, tablet, tablets, dose, doses, capsule, capsules
remedy: insulin, inhaler, vitamin, vitamins, antibiotic, antibiotics, antidepressant, antidepressants, painkiller, painkillers, injection, drops, mg
which_dose: tonight's, today's, this morning's, morning, afternoon, evening, night, bedtime, lunchtime, daily, usual, all
take: take, taking, use, inject, have, give
took: took, taken, had, have taken, i've, i, have, just, already, done, mark, as, used, yes, now
taken: taken, took it, took them, i took it, i took them, just took it, i've taken it, i've taken them, taken it, taken them
done: done, did it, all done, finished
snooze: snooze, snooze it
not_yet: can't now, can't right now, not right now, busy, i'm busy, driving, i'm driving, later, not now, not yet, in a bit

trailer: to that, to it, on it, write it down, write that down, note it down, make a note, save that, please
needing: i need to get, i need to buy, we need to get, we need, need to pick up, we are out of, were out of, must get, need to get, need to buy, must buy, we're out of, out of, run out of, i've run out of, we've run out of, we're low on, running low on, low on
adding: add
swap: swap, replace, switch, change
swap_for: for, with, to
list: list, lists
list_of: called, named
the_one: one, ones
list_for: for
list_name: {shopping: "shopping, grocery, groceries", to-do: "to do, to-do, todo, task, tasks"}
onto: to, on, onto, in, into, from, off, off of, for
and: and, &, n
with: with, of
# The words around "note", "doctor" and so on that are no part of what is to be kept.
frame: as, to, on, in, into, for, my, the, our, a, an, list, list of, things, thing, question, questions, ask, to ask, tell, mention to, quick, take, write, jot, this, that, down, remind me, don't let me forget, i, i'm, i am, i feel, feeling, today, really, so, very, next
frame_after: that, down, to self, for me, about, list, questions, question, log, journal, diary, entry, tracker, for, today, next time
note: note, notes, write down, jot down, write this down, write that down, write it down, jot this down, remember
notes: notes, questions
doctor: doctor, doctors, doctor's, dr, doc, gp, therapist, psychiatrist, nurse, consultant, specialist, oncologist, neurologist, cardiologist, surgeon, paediatrician, pediatrician, midwife, counsellor
grateful: grateful, gratitude, thankful, good things
habit: habit, habits, log, track, record, mark, tick off, check off, log it, log that, log this, streak, tracker, as done, done, i, did, my, that, today, i've, have, went for, to, in, a, an, for
nap: nap, napped

call_me: call me, my name is, my name's, name is, name to, go by, name as, refer to me as, address me as, i'm, i am, it's, be called
after_name: by the way, btw, from now on, instead, now, in future
vague_name: else, different, other, name, wrong, nickname
language: {en: english, es: spanish, hi: "hindi, devanagari", hi-Latn: "hinglish, roman hindi, romanised hindi, romanized hindi, hindi in english letters, hindi in roman, hindi in latin"}
any_language: whatever language, whichever language, same language, any language, language i write, language i use, automatic
not_this: not, from, instead of, not in, no more, don't speak, don't understand, stop speaking, stop using
zone_name:
  America/New_York: est, edt, eastern
  America/Chicago: cst, cdt
  America/Denver: mst, mdt
  America/Los_Angeles: pst, pdt, pacific
  Europe/London: bst
  Europe/Paris: cet, cest
  Asia/Kolkata: ist
  Australia/Sydney: aest, aedt
utc: utc, gmt
lift: off, cancel, disable, remove, clear, delete, no quiet, any time, anytime
switch_off: off, stop, cancel, disable, remove, pause, end, clear, delete, no more, no longer, don't, do not, no
after: after, past
before: before, until, till

check_on: check in on, check on, checking on, checking in on, check in with, check up on, check-in on, check-in for, check in for, checkin for, check-ins for, keep an eye on, look in on
relation: mum, mom, mother, mam, mummy, mommy, dad, father, daddy, gran, granny, grandma, grandmother, nan, nana, grandad, granddad, grandpa, grandfather, aunt, auntie, uncle, sister, brother, son, daughter, wife, husband, partner, mother-in-law, father-in-law, friend, neighbour, neighbor, cousin
someone: someone, somebody, relative, family member, him, her, them
join: join
# An expression: where the new place starts, in a move from one to another.
moved_to: (?<=\bfrom .*)to
in_a_while: in
# What marks something as yet to be done.
intending: need to, needs, have to, has to, must, mustn't, gotta, got to, remember to, i should
# Before and after the name of something that is running out.
short_of: out of, low on, short on, short of, no more, down to the last of, used the last of, finished the last of, there's no
has_run_out: ran out, has run out, have run out, is running low, are running low, running low, is running out, is nearly gone, is almost gone, is nearly out, is almost out, nearly gone, almost gone, nearly out, almost out
in_place_of: not, instead of, rather than
# A request for one of these needs no subject, and is for the morning.
waking: wake me, wake me up, get me up
# What opens a remark beside a request, and what gives its reason.
story: i, i'm, i've, i'll, i'd, he, he's, she, she's, we, we're, we've, they, they're, they've, it, it's, that's, there's, sorry, otherwise, or i'll, gonna, looks like, feel bad
because: or they'll, or he'll, or she'll, or it'll, or else, because, cos, coz, cuz, bc
# What follows one of these is the message, and no remark.
telling: tell, text, ask, message, email, say, let
bygone: was, were, had, went, saw, rang, called, came, yesterday, last night
copula: is, are, it's, will be, is on, is at
no_wait: no, no wait, wait no, i mean, no sorry, sorry
putting: add, put, stick, pop, chuck, write, include
changing: change, move, push, switch, reschedule, shift, bump
i_meant: i meant, i mean
hesitation: then, oh, um, uh, er, erm
# With one of these, "an hour before" moves the event and not its warning.
bringing_forward: earlier, early
called_off: they've cancelled it, they cancelled it, they've cancelled, they cancelled, they canceled, they canceled it, it's cancelled, it's canceled, it's been cancelled, it's been canceled, it got cancelled, it got canceled, it's been called off
# "Save that", and where to.
saving: save, note, log, book, pencil, keep
saving_it: diarise it, pencil me in
into: in, down, on, to, into, as, there, somewhere
diary: diary, calendar, schedule
to_do: do, sort, sort out
again: again, then, another, one
span_lead: the next
# With `because`, what parts a request from a remark where no comma does.
however: but, so
# What opens a correction.
objecting: shoot, damn, argh, ah no, oh no, oh wait, no, nope, nah, not, wait, hang on, hold on, sorry, oops, whoops, actually, that's wrong, thats not right, wrong, i meant, i mean, i said, my mistake, my bad, correction, scratch that, on second thoughts
instead: prefer, instead, rather, new one, new time, new date, from now on
one_more: another, a second, add one, extra one
# Other words of a correction that name nothing.
retelling: can we, could we, they, they've, meant to be, supposed to be, that's, be, been, should, needs, i, i'll, me, we, him, her, his, them, really, two, twice, second one, earlier, later, time, day, date, on, love, mate, then, same, want, prefer, say, said, better
laugh: lol, haha, lmao, ugh
title: dr, mr, mrs, ms, st, a.m, p.m
# Between the start of an event and its end.
ranging: to, till, til, until, -, –
# A label that opens so, or holds one of `addressing`, is a piece of the request.
denying: no not, no i, no no, nope, not
addressing: can you, can u, could you, could u, remind me
setting: set, schedule, create, make, mark, forget, remember
# What a question opens with.
questioning: is, was, does, did, are, what, when, why
except: except, apart from, other than, but not, but the, bar
clearing: clear, empty, wipe, erase
# Either side of an item: "take the jam off".
taking: take, cross, tick, knock, strike, check
off: off
# It is worded like a removal, and asks for none.
keeping: don't remove, don't delete, don't cancel, don't take, don't clear, don't wipe, don't drop, don't get rid, do not remove, do not delete, do not cancel, do not take, do not clear, didn't say remove, didn't say delete, didn't want to remove, didn't want to delete
# How the items just added should have been cut.
one_thing: one thing, one item, a single item, 1 item, 1 thing, the same item, all one
separate: separate, seperate, different things, different items
things: things, items
how_many: two, three, four, five
# In a removal, a clause with one of these names what is to stay.
wanting: need, still, keep, leave
# When something is to be bought, which is no part of the item.
some_day: today, tomorrow, tonight, later, this week
skipping: skip
now: now
# Before the name of a reminder, it asks for a change.
remaking: make the, make my, make that, make it, make his, make her
endless: no end date, no end, with no end date, without an end date, indefinitely, forever, ongoing, permanently
back_on: back, back on, back in
only: only, just
both: both, both of them
those_days: those days, on those days, these days, on them
also: also
keep: keep, leave, still need, still want
# A few words that open so are a scrap of a sentence, and no label.
placing: on, at, in, after, with, by, until
once_more: again
# Anywhere in a message, it objects to what was just set.
wishing: i said, i meant, can it be, could it be, should be, needs to be
pointing: that's, those, they're, it's, they, that
# A piece of a list with one of these is a remark.
auxiliary: i'm, it's, that's, he's, she's, will, is, are, was, has, says, said, likes, loves, hates, wants, needs, can't, won't, doesn't
should_say: it should say, should say, name it, label it, it should read, make it say, call it
slightly: bit, a bit, a little, slightly
up: up
# After "and", one more question for the doctor.
whether: whether, ask if, ask about, ask whether
# As in "make me a list", it is no item.
for_whom: me, us, one
by_then: by
# A question about a list, and nothing to put on it.
is_there: is there, are there
# With one of these, "at 5" is as often the morning.
setting_off: be at, be in, be there, be up, get up, set off, leave for, flight, airport, shift, on site, clock in
pausing: pause, suspend
stopping: stop, pause
unwanted: don't need, do not need, don't want, no longer need, no need for
# With one of these, a day is skipped and not dropped.
this_time: this week, next week, this time, just once, for once
# Items that are to go under another name.
merging: merge, combine, same list
refiling: move, rename
towards: to, onto, into, as
