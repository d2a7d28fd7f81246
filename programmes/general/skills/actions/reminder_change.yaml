id: reminder.change
workflow: action
action: reminder.change
description: Move a reminder to another time.
slots:
  which:
    about: which one they mean
  when:
    about: the day and time, and whether it repeats
unlike:
  reminder.snooze: Putting off one that has just gone off is reminder.snooze. Giving one a new time is reminder.change.
rules:
  - <reminder> + <change> + !<feeling>
  - <reminder> + <change> + <clock>, <day>
  - '@reminder, @medication + <change> + <clock>, <day> + !<checkin>'
  - >-
    @reminder.add, @reminder.change, @medication.add, @appointment.add + @task + #, <day> + ^ wait, ^ no, ^ not, ^ sorry,
    make it, make that, ^ mejor, ^ nahi + @short + !<remove>, <remind>, <question>, <list>
  - '@task + ^ change the, ^ move the + to + <clock>, <day> + !<checkin>, <list>, <timezone>, <language>, quiet, <feeling>'
  - <remind> + instead, en vez de, en lugar de, ki jagah, ke bajay + <clock>, <day>
  - >-
    ^ make it daily, ^ make that daily, ^ make it weekly, ^ make that weekly, ^ make it every, ^ make that every,
    ^ que sea diario, ^ que sea todos los dias, ^ hazlo diario, ^ ponlo todos los, ^ ise roz kar do, ^ ise daily kar do,
    ^ इसे रोज़ कर दो + @short + !<feeling>, <checkin>
cues: <reminder>
meanings: [move_reminder]
triggers:
  en:
    examples:
      - move my bank reminder to 4pm
      - change the bins reminder to Wednesday
      - make it 8 instead
      - reschedule the parcel reminder for Monday
      - I want the cat reminder an hour earlier
      - set the school reminder to 10 instead
      - can the MOT reminder be on the 19th
      - put the stamps reminder off until Friday
  es:
    examples:
      - cambia el recordatorio del banco a las 4
      - pasa el recordatorio al jueves
      - el recordatorio de las plantas mejor a las 7
      - adelanta la alarma media hora
      - que el recordatorio del pan sea a las 6
  hi:
    examples:
      - बैंक वाला रिमाइंडर 4 बजे कर दो
      - रिमाइंडर का समय बदल दो
      - फ़ीस वाला रिमाइंडर परसों के लिए कर दो
      - किराए वाले रिमाइंडर की तारीख 7 कर दो
  hi-Latn:
    examples:
      - bank wala reminder 4 baje kar do
      - reminder ka time change kar do
      - rent reminder ka din badal do
      - alarm thoda late kar do, 8 baje
      - recharge wala reminder parso kar de
