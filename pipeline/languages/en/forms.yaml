# Classes of words that the loops listen for. Every language's file is read for every message.
polite: ok, okay, yes, sorry, please, thanks, thank you, for now, actually
skip_item: >-
  skip, skip it, skip this, skip that, skip this one, skip that one, skip this question, pass, next, next one,
  next question, rather not say, i'd rather not say, i'd rather not answer, prefer not to say, i'd prefer not to say,
  no comment, don't know, i don't know, idk, not sure, i'm not sure, no idea, n/a, doesn't apply, not applicable
pause: >-
  pause, pause it, pause this, pause the questions, later, maybe later, not now, not right now, not today, enough,
  that's enough, enough questions, no more questions, stop the questions, stop asking, stop asking questions,
  stop asking me questions, can we stop, can we pause, can we stop here, let's stop, let's stop here, let's pause,
  can we do this later, can we finish later, can we finish this later, can we do this another time, do this later,
  another time, finish later, tomorrow, i have to go, i need to go, gotta go, got to go, i need a break, i'm busy,
  i don't want to do this, i don't want to do this now, i don't want to answer these, never mind, leave it, bye
this: this, that, it, you
withheld: >-
  rather not, prefer not, don't want, do not want, don't wanna, not telling, not saying, not comfortable, not
  interested, won't say, won't tell, private, personal, none of your business, no comment, stay anonymous, remain
  anonymous
around_withheld: >-
  i, id, im, i'd, i'm, would, am, just, really, to, say, tell, share, give, answer, answering, sharing, saying,
  giving, talk about, go into, keep, you, u, it, its, that, that's, this, is, too, my name, prefer, rather, want,
  like, no, nah, um, hmm, tbh, right now, yet
part_of_day:
  morning: morning, mornings, early, first thing, breakfast
  afternoon: afternoon, afternoons, noon, midday, lunch, lunchtime
  evening: evening, evenings, after work, dinner, dinnertime, any time, anytime, whenever
  night: night, nights, bedtime, before bed
around_part: >-
  in, at, the, every, each, around, after, early, late, time, sure, yeah, yep, maybe, probably, i guess, i think, i
  prefer, i'd prefer, i'd like, how about, let's do, is, are, would be, work, works, best, better, fine, is good, are
  good, would be good, for me, um, hmm
thanks: thanks, thank you, thank u, thankyou, thx, thanx, ty, tysm, cheers, appreciate it, appreciate that
around_thanks: >-
  so much, very much, a lot, many, i, really, anyway, though, again, yeah, well, alright, cool, great, mate, bro, for
  that, for the help, for your help, for listening, for trying, that helps, that helped, this helped, i feel better,
  i'm good, that's all
puzzled: what, huh, what do you mean, what does that mean, what does this mean, i don't understand,
  i don't get it, meaning, which one, how do i answer, what should i put
resume: >-
  continue, resume, carry on, go on, keep going, let's continue, let's carry on, let's keep going, can we continue,
  can we carry on, let's finish, finish the questions, continue the questions, resume the questions,
  back to the questions, let's go back to the questions, let's finish the questions, where were we, i'm ready
another: another, another one, next, next one, more, what else, anything else, something else, show me another, others
application:
  applied: >-
    applied, i applied, i've applied, i have applied, called, called them, rang them, phoned them, sent it, sent it off,
    sent the form, filled in the form, filled out the form, waiting, still waiting, waiting to hear, no news, no word,
    haven't heard, not heard, heard nothing, submitted
  receiving: approved, accepted, got it, we got it, getting it, came through, granted, it worked, they said yes
  refused: >-
    denied, rejected, refused, declined, turned down, turned us down, turned me down, they said no, not eligible,
    didn't qualify, don't qualify, didn't get it, not approved, wasn't approved, not accepted
  intended: >-
    not yet, haven't, have not, haven't applied, haven't called, not applied, didn't, no time, forgot, i will, i'll,
    going to, couldn't get through
  unrelated: refused to, declined to, has declined, is declining, waiting room, called me, called out
  dropped: leave it, drop it, forget it, not for me, not interested, changed my mind, don't ask, stop asking, no longer need
plain_news: applied, approved, denied, rejected, refused, turned down, turned us down, turned me down, granted, came through
around_news: i, i've, we, we've, they, it, it's, have, has, was, were, been, got, us, me, just, finally, for it, good news, the application
zone:
  money: money, financial, financially, bills, paid, pay, food, groceries, income, allowance, cost, costs, afford
  social: respite, a break, time off, support group, support groups
  home: housing, rent, mortgage, heating, energy, eviction
  navigation: paperwork, forms, legal, rights, leave from work
new_here: >-
  new, i'm new, i am new, i'm new here, new number, this is a new number, wrong number, wrong person, that's not me,
  that wasn't me, not me, it's my first time, we haven't talked before, start fresh, start again, start over

relation:
  mother: mother, mom, mum, mam, mommy, mummy, momma
  father: father, dad, daddy, pop
  parent: parents
  wife: wife
  husband: husband, hubby
  partner: partner, spouse, boyfriend, girlfriend, fiance, fiancee
  sister: sister
  brother: brother
  daughter: daughter, little girl
  son: son, little boy
  grandmother: grandmother, grandma, granny, gran, nan, nana
  grandfather: grandfather, grandpa, grandad, granddad
  aunt: aunt, auntie, aunty
  uncle: uncle
  mother_in_law: mother-in-law, mother in law
  father_in_law: father-in-law, father in law
  friend: friend, best friend
  neighbour: neighbour, neighbor
  other: dog, cat, puppy, pet, rabbit, horse, colleague, coworker, boss, teacher, cousin, roommate
the_cared_for: >-
  the person i care for, the person i cared for, the person i was caring for, the person i look after,
  the person i looked after, the person i was looking after, the person i've been caring for, my loved one
pronoun: he, she, he's, she's
theirs: his, her, their, your
his_or_her: his, her, him
before_death: >-
  has, had, just, sadly, finally, suddenly, peacefully, unfortunately, actually, now, who i cared for, who i care for,
  who i looked after, who i look after, who i was caring for
died: >-
  died, passed away, passed on, is dead, is no more, is no longer with us, slipped away, took her last breath,
  took his last breath
# These tell of a death only at the end of a clause, or before a word of `just_now`.
passed: passed, expired
lost: lost, buried
funeral: funeral is, funeral was, funeral will be
just_now: >-
  today, tonight, yesterday, last night, this morning, this afternoon, this evening, this week, last week, overnight,
  on monday, on tuesday, on wednesday, on thursday, on friday, on saturday, on sunday, at the weekend, in her sleep,
  in his sleep, peacefully, a few days ago, two days ago, in the night
# Earlier in the clause, these make it a fear, a figure of speech or old news.
unreal: >-
  if, when, since, after, before, dream, dreamt, dreamed, nightmare, thought, think, thinks, imagine, imagining, wish,
  wished, afraid, like, as though, pretend, forgets, forgot, forgetting, remember, understand, told, tell, says
# And so do these, directly after.
in_a_manner: laughing, inside, of embarrassment, of boredom, of shame, tired, set, to me, right, wrong, serious, asleep, weight
long_ago: >-
  years ago, year ago, years back, last year, months ago, anniversary, when i was, long ago, long time ago, as a child,
  as a kid, young, birthday
and: and, but, so
caring: care for, caring for, look after, looking after, take care of, taking care of
# Only ends like the "Ana's" of "Ana's mum died".
no_owner: yes, is, was, news, this
# Expressions, and not lists.
i_have_lost: (i|we)('?ve| have)?( just)? @lost( my| our)?
dated: in (19|20)\d\d
