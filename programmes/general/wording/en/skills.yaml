# A coach's lead-in is one sentence, since a question follows it and an SMS has room for two.
coach:
  begin:
    - Let's think it through together.
    - We can take that one piece at a time.
  begin_hard:
    - That is a lot to be dealing with, so let's take it slowly.
    - That sounds hard, and it's good that you asked.
  heard:
    - That helps me see it more clearly.
    - Thank you for putting that into words.
  unsure:
    - It's fine to have no answer to that one.
    - We can leave that one.
  idea: Would something like that suit you?
  plan: You know your own days best, so change it if it doesn't fit. Tell me how it goes, if you like.
  tried: Fair enough, that one's out.
  no_tip: I don't have a ready answer for that, but we can think it through together.
  no_ideas: I have no other ideas on this, I'm sorry. I'm here if you want to talk it over.
  no_plan: There doesn't have to be a plan today. We can come back to it whenever you like.
  waiting: Take your time; a few words are enough.
  thanked: You're welcome. We can pick this up again whenever you like.
  stopped: Of course, we'll leave it there.
  listening: No fixing, then. I'm listening.
expert:
  unknown: I don't have a source for that, and I won't guess. To ask someone on the team, send HUMAN.
  no_more: That's all I have on it. To ask someone on the team, send HUMAN.
  nearest: 'I may not have the exact answer. The closest I have:'
  other_language: (Untranslated)
  for_country: (For {country})
  source: 'Source: {source}'
  unconfirmed: Not confirmed officially, so please check at {source}
