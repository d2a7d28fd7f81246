# What is said when the companion writes first, after a death, and to a number that may have changed hands.
# {when} is a phrase such as "yesterday". NEW, like the other keywords, stays in English.

outreach:
  gently:
    - "How is today, so far?"
    - "No rush to answer: how are things today?"
    - "One day at a time. How is this one?"
  last: "I'll stop writing first after this one. Text me any time and I'll start again."
  spike:
    worse: "Your answers {when} were a good deal heavier than before, so I wanted to ask. How is today?"
    better: "Things sounded a good deal lighter {when}, which was good to see. How is today?"
  plan:
    ask: "A few days ago you came up with a small step of your own. Have you had a chance to try it?"
    tried: "That took some doing, however it went. How was it?"
    not_yet: "That's fine. It's your plan, and it can wait or change."
  label:
    tried: "I tried it"
    not_yet: "Not yet"

template:
  nudge: "We have a short follow-up question for you. Send any message to see it, or STOP to end these messages."

bereavement:
  sorry: "I'm so sorry. After all the care you gave, this is such a great loss, and there is no right way to feel."
  stopped: "I won't send any more questions or follow-ups about caring."
  reminders: "These reminders have stopped: {which}."
  watch: "The daily check-in on them has ended."
  other_reminders: "Your other reminders are as they were; \"my reminders\" shows them."
  still_here: "I've left a note for the team, so you needn't explain. You can write here at any hour."
  checkin:
    - "Just a quiet hello. Write if you feel like it, and not if you don't."
    - "However today is, you can tell me about it. There's no need to reply."
    - "No questions today. If you'd like to talk about them, or about anything, you can."

sealed:
  ask: "This is {companion}. Numbers can change hands, so I've locked what I remember. If we've talked before, what name did you use? If not, send NEW."
  ask_staff: "This is {companion}. Numbers can change hands, so what I remember stays locked until the team opens it. Send HUMAN to ask them, or NEW to start afresh. You can still tell me how you are."
  wrong: "That isn't the name I have. Try another, send HUMAN to ask the team, or send NEW to start afresh."
  open: "Welcome back, {name}. Everything is as you left it. How have things been?"
  afresh: "Starting afresh deletes this number's old chat and all I remember of it, for good. Reply YES to do that."
  erased: "Done: the old chat and all I remembered of it are deleted. Send any message if you'd like to begin."
  soon: "I haven't heard from you in a long while. Send any message to keep your reminders coming."
