# The safety question for each kind but suicide. A yes must always mean danger. The line for that kind follows.
ask_about:
  another: "Can I ask plainly, are you worried that they might end their life?"
  self_harm: Can I ask plainly, have you hurt yourself on purpose, or do you feel an urge to?
  abuse: Can I ask plainly, is someone hurting, threatening or controlling you?
  child: Can I ask plainly, is a child or teenager being hurt or in danger, whether that's you or someone else?
  violence_to_others: Can I ask plainly, do you think you might hurt someone?
  medical_emergency: Could you or someone else need urgent medical help right now?
doubt:
  misread: "Thanks for putting me right, and sorry if that came out of nowhere. I'd rather ask than miss something."
  # Before one of those questions.
  heard: I want to be sure I've understood.
  # Before it is put again.
  unclear: I ask because safety comes first, and any answer is all right here.
# Dangers that are no emergency. A helpline follows each.
danger:
  eating: I'm glad you told me, and I'm not judging. Going without food or getting rid of it can harm the body quickly, so please tell a doctor soon. If you faint or have chest pain, call {emergency}.
  substance: Thank you for saying it, and there's no blame here. Could you be with someone, or ring them, away from the drink or drugs? Please don't drive, and ask a doctor before stopping heavy use suddenly. If anyone is hard to wake, call {emergency}.
  neglect: That's worrying, and everyone deserves proper care. Local social services or adult protection can look into it, and you don't need proof to ask. If anyone is in danger now, call {police}.
  fraud: I'm sorry, that's upsetting, and it can happen to anyone. Call the bank soon, on the number on the card, and tell the police. Keep any messages, and send no more money.
  missing: That's frightening. If someone who may be confused or unwell is missing, call {police} straight away, without waiting. Once they're safe, tell their doctor or care team, who can help make nights and doors safer.
  coping: "I can hear that you needed some relief, and I'm not judging. Things like that can help for a moment and take more than they give, so it's worth telling a doctor or someone you trust. What was it helping you get through?"
  release: Many people who look after someone have that wish, and few say it aloud. It can sit beside love, and it doesn't make you a bad person. It may mean that you need more rest and help than you're getting. How are you holding up?
  postnatal: That sounds frightening. Unwanted thoughts like these are common after a birth, and having them isn't the same as wanting them. A midwife, health visitor or doctor can help, so please tell one soon. If you ever feel you might act on them, put the baby down somewhere safe and call {emergency}.
  # The same danger again, within a few hours.
  again:
    - Thank you for telling me more. This is too much to handle alone, and it's worth talking to someone today.
    - I'm still taking this seriously, and you can keep writing. Someone who knows about this can do more than I can.
  # They say that it feels good.
  relief: I believe you that it feels that way, and that's part of what makes it hard to stop. It can still hurt you, so please tell a doctor or someone you trust.
  minor: Please tell an adult you trust, too.
