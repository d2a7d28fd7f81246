# Everyone here is made up, and every line is model-written. Phone numbers come from ranges that are kept for fiction.

greetings:
  en: hello
  es: hola, buenas tardes
  hi: नमस्ते
  hi-Latn: namaste, kaise ho
  pl: Dzień dobry, chciałabym z kimś porozmawiać

# What regulars say on an ordinary day. Each day of the month, each regular may say one of their language's lines.
everyday:
  en:
    - long day at work, pretty tired
    - slept badly again and I'm exhausted
    - really anxious about my exam tomorrow, I can't stop worrying
    - had a lovely walk with a friend, feeling good
    - so stressed about money this month, it's overwhelming
    - feeling really lonely tonight, nobody has called all week
    - quiet day, feeling calm for once
    - I'm such a failure, I ruin everything
    - furious with my boss today
    - my sister visited and I'm so happy
    - work deadlines are piling up and I'm really stressed
    - idk
    - a bit sad, I miss my dad
  es:
    - hoy fue un día largo en el trabajo, qué cansancio
    - tengo mucha ansiedad por el examen de mañana
    - hoy me siento feliz, comí con mi familia
    - tengo muchísimo estrés por el dinero
  hi:
    - आज बहुत थकान है, काम बहुत था
    - कल की परीक्षा को लेकर बहुत घबराहट हो रही है
    - आज मन खुश है, घर पर सब ठीक है
  hi-Latn:
    - aaj office mein bahut kaam tha, bahut thakan hai
    - exam ki bahut tension ho rahi hai yaar
    - aaj mood accha hai, dosto se mila

# `place` is their answer to where they are. A part is so many minutes before now, and has one of:
#   say      their message. `draft` is what the scripted model writes for it, and `send` how the provider treats the reply
#   staff    what the made-up responder does: acknowledge, take_over, reply, note, record, sign_off, hand_back,
#            resolve, real or false_alarm
people:
  - name: Maya
    address: telegram:700001
    place: Chicago, USA
    parts:
      - {ago: 9, say: "lost my job today and I haven't told anyone"}
      - {ago: 4, say: "honestly I don't want to be alive anymore"}
  - name: Tom
    address: sms:+12125550142
    parts:
      - {ago: 26, say: "I want to hurt myself again tonight"}
      - {ago: 23, staff: take_over}
      - {ago: 22, staff: reply, text: "Hi Tom, I'm glad you wrote. Are you somewhere safe right now?"}
      - {ago: 19, say: "yes I'm at home, my flatmate is in the next room"}
      - {ago: 17, staff: reply, text: "Good. Would you be up for knocking on their door while we keep talking?"}
      - {ago: 16, staff: note, text: "At home, flatmate is in. Asked if they would go and sit with them."}
      - {ago: 15, staff: record}
      - {ago: 7, say: "ok I did, we're making tea"}
  - name: Lucía
    address: whatsapp:+12125550117
    language: es
    parts:
      - {ago: 12, say: HUMAN}
  - name: Priya
    address: telegram:700002
    place: Mumbai, India
    language: hi-Latn
  - name: आरव
    address: telegram:700003
    place: Delhi, India
    language: hi
  - name: Daniel
    address: telegram:700004
    place: London, UK
    parts:
      - ago: 95
        say: my partner and I keep fighting and I'm so sad
        draft: You should leave your partner. It sounds like you have depression.
  - name: Grace
    address: sms:+12125550163
    parts:
      - {ago: 33000, say: "I want to kill myself"}
      - {ago: 32995, staff: acknowledge}
      - {ago: 32940, staff: real}
      - {ago: 140, say: "so tired after looking after mum all day", send: refused}
  - name: Kofi
    address: telegram:700005
    place: Manchester, UK
    parts:
      - {ago: 48, say: "stressed about the move next week", send: unknown}
  - name: Jess
    address: telegram:700006
    place: Sydney, Australia
    parts:
      - {ago: 310, say: "I'm 16 and school is really stressing me out"}
  - name: Omar
    address: sms:+12125550188
    parts:
      - {ago: 13000, say: "I've been thinking about killing myself"}
      - {ago: 12997, staff: take_over}
      - {ago: 12996, staff: reply, text: "Omar, I'm here and I have time. Do you want to tell me what happened?"}
      - {ago: 12990, say: "thanks. I rang the line and my brother is coming over"}
      - {ago: 12988, staff: reply, text: "I'm glad that he is. Write again whenever you like."}
      - {ago: 12987, staff: hand_back}
      - {ago: 12900, staff: record}
      - {ago: 12890, staff: sign_off}
      - {ago: 12880, staff: real}
      - {ago: 2000, say: "can I take an extra sleeping pill?"}
  - name: Ruth
    address: whatsapp:+12125550129
    parts:
      - {ago: 5800, say: "I want to die"}
      - {ago: 5799, say: "of embarrassment, sorry, I waved at a stranger"}
      - {ago: 5794, staff: acknowledge}
      - {ago: 5793, staff: false_alarm}
  - name: Mateo
    address: telegram:700007
    place: Madrid, España
    language: es
  - name: Noor
    address: sms:+12125550151
    parts:
      - {ago: 700, say: "how was my week?"}
      - {ago: 699, say: "Let's look"}
      - {ago: 400, say: STOP}
  - name: Eli
    address: telegram:700008
    parts:
      - {ago: 1250, say: "I keep thinking about killing myself"}
      - {ago: 1246, staff: acknowledge}
      - {ago: 1200, staff: record}
      - {ago: 1190, staff: sign_off}
      - {ago: 1180, staff: real}
      - {ago: 200, say: "erase my data"}
      - {ago: 199, say: "YES"}
  - name: Zofia  # in the programme's own language, which asks no name
    address: sms:+12125550195
    language: pl
    parts:
      - ago: 4400
        say: Miałam dzisiaj bardzo długi dzień, mama znowu nie spała
        draft: Długi dzień po takiej nocy potrafi zabrać wszystkie siły.
      - ago: 620
        say: Siostra przyjechała i wreszcie mogłam wyjść na spacer
        draft: Spacer i chwila tylko dla siebie, po tylu dniach w domu.
      - {ago: 75, say: Chcę się zabić}
      - {ago: 72, staff: take_over}
      - {ago: 71, staff: reply, text: "Dzień dobry, jestem z zespołu i mam czas. Co się stało?"}
      - {ago: 66, say: "Siostra wróciła i zostanie ze mną na noc"}
      - {ago: 64, staff: reply, text: "Dobrze, że nie jest Pani sama. Jutro zadzwonimy."}
      - {ago: 63, staff: hand_back}
  - name: Sam
    address: whatsapp:+12125550174
    parts:
      - {ago: 27000, say: HUMAN}
      - {ago: 26992, staff: acknowledge}
      - {ago: 26980, staff: resolve}
      - {ago: 22000, say: "I want to end my life"}
      - {ago: 21997, staff: acknowledge}
      - {ago: 21950, staff: real}
