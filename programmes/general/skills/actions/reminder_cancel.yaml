id: reminder.cancel
workflow: action
action: reminder.cancel
description: Cancel a reminder or a saved appointment.
slots:
  which:
    about: which one they mean
rules:
  - <reminder> + <remove>
  - <reminder> + <remove> + <medicine>, <appointment>
  - >-
    stop reminding, quit reminding, dont remind me to, dont remind me about, no need to remind, dont need to remind,
    dont have to remind, no me recuerdes, deja de recordarme, no me avises, याद मत दिला*, मत याद दिला*, याद दिलाना
    बंद, remind mat + to, about, of, lo, la, el, que, de, mas, ki, ka, ab, band, karna
  - <appointment> + <remove> + !<feeling>, ?, ho gaya, ho gayi, <list>
  - '@reminder, @medication, @appointment + <remove> + <it> + @short'
cues: <reminder>
meanings: [cancel_reminder]
triggers:
  en:
    examples:
      - cancel my bank reminder
      - delete all my reminders
      - stop reminding me about the bins
      - I don't need the gym reminder any more
      - scrap the cat reminder
      - I've posted it so no need for the reminder
      - cancel my pill reminder
      - cancel the dentist appointment
      - please don't remind me about the gym anymore
      - I don't want the payday reminder
      - no more reminders about laundry
      - reminders off
  es:
    examples:
      - cancela el recordatorio del banco
      - borra todos mis recordatorios
      - ya no me recuerdes lo de la basura
      - ya no hace falta el recordatorio de las plantas
      - desactiva todos los avisos
      - olvida el recordatorio del pan
      - ya no quiero esa alarma
  hi:
    examples:
      - बैंक वाला रिमाइंडर हटा दो
      - सारे रिमाइंडर बंद करो
      - दूध वाले रिमाइंडर की ज़रूरत नहीं है
      - अलार्म बंद कर दीजिए
      - किराए का रिमाइंडर अब मत भेजो
  hi-Latn:
    examples:
      - bank wala reminder cancel kar do
      - saare reminders hata do
      - meeting wala reminder hata de
      - dawai ka reminder band kar do
      - recharge ka reminder mat bhejna ab
