# Words that several parts of the pipeline look for.
# Whole answers. Only `yes` will do for consent.
yes: yes, y, yeah, yea, yep, yup, ya, yess, yas, i do, i am, i have, i agree, agree, accept, i accept, i consent
willing: >-
  ok, okay, k, sure, alright, go on, go ahead, why not, lets, lets do it, lets try, lets look, id like that, i guess,
  please
# They take up an offer, and would not do for removing something.
keen: >-
  show me, show me it, show it, show it to me, let me see, let me see it, lets see, lets see it, lets have a look,
  lets take a look, lets look at it, lets go, lets do that, lets try it, go for it, do it, go on then, ok then,
  of course, definitely, absolutely, sounds good, id love to, id like to, id like to see, id like to see it,
  i want to see, i want to see it, worth a try, might as well, we can try
no: >-
  no, n, nope, nah, not now, not really, not today, not at all, never, later, maybe later, rather not, id rather not,
  im not, i dont, nothing like that
unsure: >-
  maybe, sometimes, some days, kind of, kinda, sort of, a bit, a little, often, all the time, every day, i think so,
  i guess, idk, i dont know, not sure
skip: skip, skip it, skip this
# Single words that may stand around an answer.
polite: please, pls, plz, thanks, thank, you, lol, um, well, oh, honestly
keyword:
  stop: stop, stopall, stop all, unsubscribe, cancel, end, quit, revoke, optout, opt out
  start: start, unstop
  help: help, info
  news_off: >-
    news off, newsoff, news off please, stop news, stop the news, news stop, no news please, no more news, turn news off, turn off news,
    announcements off, stop announcements, stop the announcements, no announcements, no more announcements,
    turn off announcements, turn announcements off
  news_on: news on, newson, start news, announcements on, turn on announcements, turn announcements on
  human: human, agent, staff
# Never a name, when one is asked for.
no_name: >-
  idk, hi, hello, hey, hiya, ack, acknowledged, received, noted, got it, understood, done, thanks, thank you, thx, thanx,
  cheers, sorry, please, bye, goodbye, lol, haha, hmm, um, what, why, who, huh, wait, cool, great, good, fine, test
# For routing: short forms of a word, and words that spelling by sound would turn into others.
texted:
  you: u
not_by_sound:
  off: off
  fill: fill
  too: too
# From one to twelve, in order.
counting: one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve
first_person: I, I'm, I've, me, my, myself
# With no model, a message is in the language that has the most of these words.
common: >-
  i, im, my, the, and, is, was, it, you, what, how, feel, day, today, tired, not, dont, have, this, that, with, of,
  are
# What an answer with their own age opens with, beside the number.
own_age: yes, yeah, yep, ya, no, nope, nah, lol, well, um, i, im, am, ive, only, just, nearly, almost, turned, turning, now, in, next, last, years, yrs, yo, actually, haha, today, tho, so
