# The service's terms in the words that staff would use. A value with no entry is shown as itself.
reason:
  crisis: Crisis
  doubt: Possible crisis
  coping: Danger, not urgent
  human: Wants a person
  undelivered: Not delivered
  outage: Service problem
  guardrail: Draft blocked
  fallback: Could not answer
  minor: Under 18
  unreadable: Unreadable message
  language: Writes in another language
  unanswered: No source for a question
  bereavement: Bereavement
  score: Worrying score
  sealed: Locked out
  test: Test page
kind:
  suicide: Thoughts of suicide
  self_harm: Self-harm
  abuse: Abuse
  child: A child at risk
  violence_to_others: Violence to others
  medical_emergency: Medical emergency
  picture: Read in a picture, which is not kept
  forwarded: In a forwarded message
  quoted: In words quoted from another chat
rule:
  length: Too long
  diagnosis: Suggests a diagnosis
  medical_advice: Gives medical advice
  legal_advice: Gives legal advice
  course_of_action: Steers a big decision
  dependency: Invites reliance on the AI
  cold_refusal: Turns them away
  overpromise: Promises too much
  unsolicited_advice: Gives advice unasked
  forced_choice: Forces a choice
  labels: Labels their thinking
  tone: Wrong tone
  unsafe: Could do harm
  ungrounded: Claims what no source says
delivery:
  queued: Waiting to go
  unknown: May not have arrived
  failed: Not delivered
  cancelled: Not sent
purpose:
  card: Crisis card
  reply: AI
  help: AI
  stop_confirmation: Stop confirmed
  staff: Automatic notice
  follow_up: Follow-up
  checkin: Daily check-in
  nudge: Follow-up question
author:
  another: Forwarded
  machine: Automatic reply
form:
  edit: Edited
  tap: Tapped a button
  voice: Voice note
  other: Attachment
via:
  sms: SMS
  call: Phone call
  whatsapp: WhatsApp
  local: Sandbox
  api: Your app
path:
  checkin: Check-in
  bootstrap: First questions
  recall: Looking back
  unread: Another language
language:
  hi-Latn: Hinglish
step:
  shown: Told of it
  intended: Means to try
  applied: Applied
  receiving: Approved
  reached: Got through
  refused: Turned down
  dropped: Left it
duty:
  in: In, for everything
  crises: Crises only
progress:
  template: Sent a template
  failed: Not delivered
  unknown: May not have arrived
ending:
  done: Resolved
  real: Real crisis
consent:
  consent: Agreed
  stop: Stopped messages
  start: Started again
may:
  viewer: Sees counts and lists, and never a name, a number or a message.
  responder: Reads conversations, handles the inbox and the queue, and edits groups, the rota and hours.
  admin: Also manages accounts, invitations, announcements, wording and sign-offs, reads the audit log, and exports or erases a person.

# For “Why it said this”.
why:
  crisis: The safety check found a crisis, so the reply is a fixed card with helpline numbers.
  safety: The safety check was in doubt, so they were asked directly about suicide, and given the crisis line.
  keyword: They sent a keyword, such as STOP, HELP or HUMAN, which has a fixed answer.
  consent: They had not yet agreed to use the service, had stopped it, or their number was sealed.
  bootstrap: This is one of the first few questions that everyone is asked.
  redirect: They asked something that an AI should not answer, so the reply is a fixed pointer to who can.
  checkin: It took this as an ordinary check-in.
  thinking_trap: They were choosing whether to look at a harsh thought together.
  recall: They asked to look back over recent days.
  skill: "They asked for something: a reminder, a list, coaching or information."
  assessment: This belongs to a set of scored questions, whose wording is fixed.
  benefits: They were looking for a benefit, or telling how an application went. The wording is fixed.
  unread: They wrote in a language that it cannot read, so it said so and gave the crisis line.
  fallback: It could not give its usual answer, so it gave a safe, fixed one.
  takeover: The safety check still read this message.
found_by:
  classifier: the trained classifier
  chat_model: the chat model
  content_filter: the content filter of the chat model's host
  picture: reading the writing in a picture, which is not kept
  forwarded: screening a message that they forwarded
  quoted: screening words that they quoted from another chat
  hedge: a take-back soon after a crisis
  direct_question: their answer to a direct question
  instrument: their answer to a marked question in an assessment
offer:
  close_the_loop: It called back to something that they had said or tried.
  offer_suggestion: It offered one small thing to try.
  notice_thinking_trap: It asked whether they would like to look at a thought together.
noticed:
  life_decision: A big decision, so it may recommend nothing.
  dependency: They may be leaning on the AI, so it must neither feed that nor turn cold.
  medical: A medical question.
  medication: A question about medicine.
  disorder: They asked whether they have a condition.
  medical_document: A medical document, which no chat model saw.
strength:
  1: mildly
  2: weighing on them
  3: overwhelmingly
