id: habit.show
workflow: action
action: log.show
options:
  log: habit
description: Show their habits and streaks.
rules:
  - >-
    <habit> + <show>, ^ my habits $, ^ mis habitos $ + !<help>, <feeling>, bad habit*, mal habito, mala racha, buri
  - >-
    <activity> + ^ how many days, ^ how many times, ^ how often, ^ cuantos dias, ^ cuantas veces, kitne din, kitni
    baar + !should, debo, chahiye
  - <activity> + <show> + <record> + !<help>
cues: <habit>
triggers:
  en:
    examples:
      - show my habits
      - what's my walking streak?
      - how many days did I meditate this week
      - how am I doing on my habits
      - show my exercise log
      - what's my longest streak
  es:
    examples:
      - muéstrame mis hábitos
      - ¿cómo va mi racha de caminar?
      - ver mis hábitos
      - ¿cuántas veces medité este mes?
      - ¿cómo voy con mis hábitos?
  hi:
    examples:
      - मेरी आदतों का रिकॉर्ड दिखाओ
      - इस हफ़्ते कितने दिन सैर की
      - मैंने कितनी बार योग किया
      - आदतों की सूची दिखाओ
  hi-Latn:
    examples:
      - mere habits dikhao
      - meri walk ki streak kitni hai
      - gym kitne din gaya is mahine
      - streak batao
      - is hafte kitne din exercise ki
