id: setting.checkin
workflow: action
action: setting.checkin
description: Start, move or stop their own daily check-in.
slots:
  when:
    about: the time of day, or off
unlike:
  relative.invite: A check-in for themself is setting.checkin. One for someone else is relative.invite.
rules:
  - >-
    <checkin> + <you_do>, <change>, <remove> + <clock>, <day>, morning*, evening*, night*, me, my, mi, mera, meri,
    noche*, tarde*, subah, shaam, the check* + !<relative>, <feeling>, ^ check in $, nobody, no one, nadie, koi,
    just checking in
  - <checkin> + <remove>, <change> + !<relative>, <feeling>, nobody, no one
  - >-
    ^ text me, ^ message me, ^ write to me, stop texting me, mujhe roz + every day, every morning, every evening,
    every night, daily, each day, each morning, each evening, message, मैसेज + !to take, <remind>, <not_text>
  - >-
    me puedes escribir, me podrias escribir, ^ escribirme, ^ escribeme, ^ me escribes, ^ me escribas,
    ^ mandame un mensaje, ^ mandarme un mensaje, me puedes mandar un mensaje, ^ me mandas un mensaje + todos los dias,
    todas las, cada dia, cada manana, cada tarde, cada noche, diario, por las mananas, por las tardes + !<remind>,
    <relative>, <not_text>, <feeling>, <medicine>, que tome, que tengo que
  - >-
    mujhe, muje, मुझे + roz, rozana, har din, daily, रोज़ाना + message karna, message karo, message kiya karo,
    message kar sakte, msg karna, msg karo, msg kiya karo, msg kar sakte, मैसेज करना, मैसेज करो, मैसेज किया करो,
    मैसेज कर सकते + !<remind>, <relative>, <not_text>, <feeling>, <medicine>, padta, पड़ता
  - >-
    @setting.checkin + make it, make that, move it, change it, instead, mejor a las, cambialo, kar do, कर दो + <clock>,
    # baje, # बजे, las #, morning*, evening* + @short + !<remind>, <reminder>, <feeling>
triggers:
  en:
    examples:
      - check in on me every day at 7pm
      - move my daily check-in to the morning
      - stop the daily check-ins
      - ask me how I'm doing every morning
      - I want a daily check in at 6
      - pause my check-ins
      - text me every evening to see how I am
      - can you check up on me at lunchtime every day
      - switch off the morning check in
      - daily check-in at 7 please
  es:
    examples:
      - escríbeme todos los días a las 7 para ver cómo estoy
      - quita el mensaje diario
      - cambia mi mensaje diario a las 8
      - ya no me escribas cada mañana
      - ¿puedes escribirme cada mañana?
  hi:
    examples:
      - रोज़ शाम 7 बजे मेरा हाल पूछना
      - रोज़ का चेक इन बंद कर दो
      - रोज़ रात को मुझसे पूछना कि दिन कैसा रहा
      - चेक इन का समय बदल दो
      - रोज़ दोपहर मेरी खबर ले लिया करो
  hi-Latn:
    examples:
      - roz shaam 7 baje mera haal puchna
      - daily check in band kar do
      - roz mujhe message karke haal pucha karo
      - check in 9 baje kiya karo
      - daily check in chalu karo
