# Asking to be reminded of a medicine.
dose_form: puff, puffs, tab, tabs, caps, sachet, sachets, spoon, spoons, spoonful, teaspoon, teaspoons, tsp, drop, patch, jab, shot, syrup, suppository, nebuliser, nebulizer, ointment, eyedrops, injections, inhalers
milligrams: mg, mgs, milligram, milligrams
dripped: drop, drops, gota, gotas, boond, बूँद, बूँदें
measure: mcg, ug, µg, microgram, micrograms, ml, mls, iu
units: unit, units
few: half, quarter, one, two, three, four, five, six, seven, eight, a couple of
many: handful, fistful, loads of, lots of, a lot of, whole bottle, whole box, whole pack, whole packet, whole strip, entire bottle, full bottle, overdose, double, triple, extra, too many, twelve, fifteen, twenty, thirty, forty, fifty, hundred
every_one: all, every single, everything
swallow: take, taking
apply: put in, put on, apply, do, change, giving, using
whose: my, his, her, their, the, our, your
# "Take my ..." is of a medicine unless it is one of these, or goes somewhere.
no_medicine: >-
  break, walk, run, nap, rest, shower, bath, breath, breather, photo, photos, picture, pic, test, exam, quiz, class, lesson, course,
  notes, call, turn, time, bus, train, tram, taxi, cab, flight, ferry, bin, bins, rubbish, trash, garbage, recycling, laundry,
  washing, dog, cat, kids, children, baby, car, bike, keys, key, phone, charger, laptop, wallet, purse, passport, id, card, cash,
  money, ticket, tickets, bag, bags, umbrella, coat, jacket, hat, shoes, boots, glasses, book, books, form, forms, papers,
  documents, letter, parcel, package, gift, present, lunch, dinner, breakfast, food, snack, water, coffee, tea, milk, bottle,
  cake, chicken, kit, homework, temperature, pressure, bp, sugar, reading, readings, pulse, weight, measurements, sample, survey,
  attendance, register, stairs, care, easy, things, stuff, life, poison, bleach, rope, gun, knife, out, off, to, back, down, up,
  over, away, home, along, from, into
dose_detail: >-
  of, a, an, and, next, first, second, last dose, other, usual, daily, weekly, regular, new, prescribed, with, before, after, food,
  meal, meals, water, breakfast, lunch, dinner, bed, on an empty stomach, blood pressure, bp, heart, thyroid, diabetes, sugar,
  cholesterol, pain, sleeping, allergy, anxiety, adhd, epilepsy, asthma, eye, eyes, ear, each, cough, blue, brown, white, pink, little,
  small, c, d, for, him, her, me, to, i, his, their, baby, mum's, mom's, dad's, mother's, father's, husband's, wife's, son's,
  daughter's, gran's, nan's, grandma's, grandpa's, help, keep forgetting, course, needs, need, has to, due
asking_for_one: can i have, can i get, could i have, could i get, can i set, can i add, may i have, do i set, puedo tener, puedo poner un, puedo pedir
dose_question: >-
  can i, could i, should i, shall i, may i, do i, can he, can she, should he, should she, is it ok, is it okay, is that ok,
  is that okay, is it safe, is that safe, is it alright, is it bad, is that too, is that enough, is that a lot, how much, how many,
  what if, what happens, what dose, side effects, ok to, okay to, safe to, ok with, safe with,
  the right dose, interact, interacts, affect it, affect them, mess with, it with wine, it with beer, it with alcohol,
  them with wine, them with beer, them with alcohol
amount_judged: too much, too high, too strong, too little, enough, safe, be too much, be enough, be ok, be okay, be safe

# Answering such a reminder.
took_it: got them into, got it into, got them down, got it down, did take, did give, swallowed, did have, had em, had those, had both, had any, taken, took, had them, had my, had mine, had the, had his, had her, given, gave, used, injected, takn, takne, tooken
to_take: take, give, use
undone: not, no, nope, haven't, havnt, hasn't, didn't, hadn't, have not, did not
did_not: haven't, havnt, hasn't, didn't, have not, did not
yet: yet, still
soon: will, i'll, about to, gonna, going to, i'm about to, i'm gonna, i'm going to, need to, soon, shortly, later, in a minute, in a min, in a sec, in a moment, in a bit, one sec, hang on, hold on, after i eat, when i get home, when i'm home
missed: forgot, forgotten, forgot to, missed, skipped, ran out, run out
mistake: mistake, by mistake, by accident, accident, accidentally, in error, wrong, incorrect, not right, not true, didn't mean to, didn't mean, too early, too soon, misclick, mistap
# What a pharmacist should hear of, said of a dose that was taken.
mistaken_dose: by mistake, by accident, accidentally, wrong, twice, double, instead of one, instead of two, instead of 1, instead of 2, too many
pressed: pressed, press, tapped, tap, hit, clicked, click, button, typed, said, sent, replied, logged, marked, texted, wrote
undo: undo, unlog, un-log, unmark, untick, revert, reverse, erase, forget, ignore, disregard, scratch, take back, take that back, take it back, take that off, take it off, take that out, take it out
unlog: undo, unlog, un-log, unmark, untick, revert
before_meal: with, after, before, at, over
meal: breakfast, brekkie, lunch, dinner, supper, tea, food, meal, coffee, water, juice, milk, toast
hearsay: told me, tells me, he said, she said, said he, said she, says, texted me
dose_act: have it with, have them with, take it, take them, take em, take one, take two, take another, take both, take more, take half, take extra, double, skip it, skip them, skip one, crush, split it, drink with, drink on, drink alcohol
dose_at_time: at, at about, around
some_time_ago: ago, earlier, yesterday
log_book: log, logs, record, entry, history, diary
one_dose: dose, doses
dose_filler: >-
  on time, just forgot to say, early, late, carer, nurse, eventually, finally, all good, he's, she's, we, we've, btw, though, forgot to say, forgot to tell you, forgot to reply, forgot to mention, meant to say, love, dear, pet, hun, mate, darling, x, xx, haha, they, any, both,
  i, i've, have, has, he, she, it, it's, its, them, em, that, that's, this, those, these, one, was, is, a, the, my, his, her,
  him, to, from, in, of, on, off, as, and, but, so, just, now, already, actually, really, sorry, sry, oops, whoops, oh, ah, wait,
  ok, okay, yes, yeah, yep, yup, please, pls, thanks, thank you, thx, ta, cheers, can you, could you, last, latest, today,
  totally, completely, lol, for the reminder, for reminding me, did

# A time given in place of a time zone.
retime: actually, make it, make that, change, move, set, instead, meant, rather, better, remind, reminder, do it, can we do, no, wait, sorry, at
clock_now: it's, it is, here, now, currently, my time, time is, clock, my phone says
# What leads to the time at which a dose really was.
was: was, were
