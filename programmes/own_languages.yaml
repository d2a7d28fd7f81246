# The languages that the gate has rules and training for, beyond the four.
languages: [ar, bn, de, fr, pa, pl, pt, ro, ru, sw, ta, tl, uk, ur, vi, zh]

# How the ids start of the texts that can be worded in one of them.
offered: >
  redirects wording.safety wording.ask_about wording.doubt wording.danger wording.follow_up wording.minor
  wording.consent wording.operator wording.notice wording.is_ai wording.about wording.keyword
  wording.takeover.joined wording.takeover.reply wording.takeover.left wording.mood wording.outreach.gently wording.outreach.last
  wording.confirm wording.media wording.wordless wording.forwarded
  wording.expired wording.too_many wording.trouble wording.late

# A language is spoken once it has these. Adding to them would silence a language on an upgrade.
needed: >
  redirects.cards.card wording.safety.ask wording.consent.ask wording.consent.button wording.notice
  wording.keyword.stopped wording.keyword.help wording.trouble
  redirects.cards.sentence.plain redirects.cards.sentence.assumed redirects.cards.assumed redirects.cards.either
  redirects.cards.reach.call redirects.cards.reach.text redirects.cards.reach.call_or_text redirects.cards.reach.keyword
  redirects.cards.hours.always redirects.cards.directory.alone
