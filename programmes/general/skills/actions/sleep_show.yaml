id: sleep.show
workflow: action
action: log.show
options:
  log: sleep
description: Show the sleep that was recorded.
rules:
  - >-
    <sleep> + <record> + <show>, ^ my sleep, ^ sleep <record> $, ^ mi registro + !# hour*, # hora*, # ghant*, <clock>
  - >-
    <sleep> + <show> + average, promedio, this week, last week, this month, lately, been, esta semana, semana pasada,
    este mes, he dormido, hafte, mahine + ^ how, ^ hows, ^ show, ^ cuant*, ^ como, ^ muestra*, kitn*, kaisi, dikhao,
    batao + !<help>
cues: <sleep>
triggers:
  en:
    examples:
      - show my sleep log
      - how much have I slept this week?
      - how has my sleep been lately
      - sleep history
      - how many hours did I sleep on Monday
  es:
    examples:
      - muéstrame mi registro de sueño
      - ¿cuántas horas he dormido esta semana?
      - ¿cuál es mi promedio de sueño?
      - muéstrame cuánto dormí
  hi:
    examples:
      - मेरी नींद का रिकॉर्ड दिखाओ
      - इस हफ़्ते मैं कितना सोया
      - इस महीने मेरी नींद कैसी रही
      - नींद की डायरी दिखाओ
  hi-Latn:
    examples:
      - mera sleep log dikhao
      - is hafte kitne ghante soya main
      - sleep tracker dikhao
      - average kitna soti hu main
      - kitna soya main pichle hafte
      - pichle dino kitna soya dikhao
