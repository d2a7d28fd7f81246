id: reminder.add
workflow: action
action: reminder.add
description: Set a reminder, once or repeating.
slots:
  what:
    about: what to remind them of
  when:
    about: the day and time, and whether it repeats
unlike:
  medication.add: A reminder to take or give a medicine is medication.add. One to buy or collect it is reminder.add.
  appointment.add: >-
    Being reminded to book or ring is reminder.add. Saving a visit that has its own time is appointment.add.
rules:
  - >-
    @medication.add + <one_more> + <day> + !<clock>, <feeling>, <question>, <change>, <remove>, <list>, i, im, was,
    <medicine>
  - >-
    @reminder.add + <one_more> + <clock>, <day> + !<feeling>, <question>, <change>, <remove>, <list>, i, im, was,
    <medicine>
  - <remind> + !<not_remind>, never to
  - tell me to + <clock>, <day> + !<not_remind>
  - <reminder> + <add> + !<change>
  - >-
    <reminder> + <clock>, <day>, for, para + ^ reminder, ^ recordatorio, need a, want a, like a, get a, send me
    a, give me a, necesito un, quiero un, mandame un, chahiye, bhej dena + !<remove>
  - >-
    ^ text me, ^ message me, ^ tell me to, ^ mandame un mensaje, ^ escribeme, message kar dena, bata dena, bol dena,
    मैसेज कर देना + <clock> + !<checkin>, <span>
cues: <reminder>
meanings: [set_reminder]
triggers:
  en:
    examples:
      - remind me to call the bank tomorrow at 10
      - set a reminder for the bins every Tuesday evening
      - don't let me forget the school form on Friday
      - I need a reminder to pay rent on the 1st
      - hey can u remind me at half 6 to feed the cat
      - need reminding to post the parcel tomorrow
      - give me a shout at 4 to pick up Leo
      - 'Reminder: council tax, 1st of every month'
      - make sure I ring the school at 9
      - remind me to pick up the prescription on Friday
      - remind me to book a dentist appointment
      - remind me to call mum later
      - I'm so tired, remind me to go to bed at 10
      - remind me to fill in the form
      - tomorrow morning tell me to phone the pharmacy
      - i need to be reminded about the MOT on the 20th
      - Remind me in 45 mins, laundry
      - can I get a reminder at noon
      - add reminder buy stamps
      - every other Friday remind me about payday
      - nudge me tonight to charge my phone
  es:
    examples:
      - recuérdame llamar al banco mañana a las 10
      - pon un recordatorio para sacar la basura los martes
      - avísame en media hora para apagar el horno
      - me podrías recordar regar las plantas el domingo
      - 'recordatorio mañana 8am: llevar los papeles'
      - crea un aviso para el día 5
      - hazme un recordatorio de la reunión
      - el lunes recuérdame lo del banco
      - ¿me avisas a las tres?
      - quiero que me avises cuando sean las 5
      - recuerdame xfa comprar pan
  hi:
    examples:
      - कल सुबह 10 बजे बैंक फ़ोन करने की याद दिलाना
      - हर मंगलवार कूड़े का रिमाइंडर लगा दो
      - शाम को दूध लाने की याद दिला दीजिएगा
      - मुझे कल फ़ीस भरना याद करा देना
      - एक रिमाइंडर चाहिए सोमवार के लिए
      - सुबह छह बजे उठा देना
      - कल मीटिंग है, मुझे याद दिलाना मत भूलना
      - हर महीने की 5 तारीख को किराए की याद दिलाया करो
  hi-Latn:
    examples:
      - kal subah 8 baje bill bharne ki yaad dila dena
      - shaam 6 baje ka reminder laga do
      - mujhe 5 baje remind kar dena
      - 5 baje yaad dila dio chai ka
      - kal subah ka alarm laga dena
      - reminder set krdo 8 pm meeting
      - yaad dilaana mujhe rent dena hai
      - kal yaad dilana recharge karna h
      - ek reminder daal do sham ka
      - 2 ghante baad bolna ki pani pi lu
