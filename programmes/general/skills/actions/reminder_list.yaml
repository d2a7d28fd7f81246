id: reminder.list
workflow: action
action: reminder.list
description: Show the reminders that are set.
rules:
  - <reminder> + <show> + !<remove>, what a, just a, alarm didnt
  - >-
    ^ my reminders, ^ reminders $, ^ mis recordatorios, ^ recordatorios $, ^ mere reminder*, ^ मेरे रिमाइंडर*, reminder
    list, reminders list, upcoming reminders + @short + !<feeling>
  - ^ what, ^ que + reminding me, remind me about, remind me of, remind me to, vas a recordar
cues: <reminder>
meanings: [show_reminders]
triggers:
  en:
    examples:
      - what reminders do I have
      - show my reminders
      - do I have any reminders for tomorrow?
      - reminders?
      - what have you got set for me
      - what are you reminding me about tomorrow
      - any reminders today
      - what's coming up in my reminders
      - how many reminders have I got
      - tell me my alarms
  es:
    examples:
      - ¿qué recordatorios tengo?
      - muéstrame mis recordatorios
      - mis recordatorios por favor
      - ¿tengo alguna alarma puesta?
      - ¿para qué me ibas a avisar hoy?
      - lista de recordatorios
  hi:
    examples:
      - मेरे रिमाइंडर दिखाओ
      - कौन से रिमाइंडर लगे हैं
      - रिमाइंडर की लिस्ट भेजो
      - मेरे रिमाइंडर कौन-कौन से हैं
      - कौन से अलार्म लगे हुए हैं
  hi-Latn:
    examples:
      - mere reminders dikhao
      - kaun kaun se reminder set hain
      - reminder list dikha
      - konse reminders on hai
      - aaj ke reminder kya hai
      - mere sab reminders bhej
