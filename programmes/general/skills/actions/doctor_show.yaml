id: doctor.show
workflow: action
action: list.show
options:
  list: doctor
description: Show the questions saved for the doctor.
unlike:
  expert.appointment: Their own saved questions are doctor.show. What is worth asking is expert.appointment.
rules:
  - '@task + <doctor> + <ask> + <show>, ^ leeme, batao, बताओ + !<add>, <remove>, <help>, should, debo, chahiye'
  - >-
    <doctor>, <appointment> + <ask> + <show> + my, i, saved, list, mis, tengo, tenia, queria, anote, apunte, lista,
    mere, meri, maine, likhe, wale, dikhao, dikha, tha, the $ + !<add>, should, could, can i ask, good, debo, deberia,
    puedo, chahiye
  - >-
    ^ my questions for, ^ mis preguntas para, ^ doctor questions, ^ my doctor questions + <doctor> + @short
triggers:
  en:
    examples:
      - show my questions for the doctor
      - what did I want to ask the GP?
      - what was I going to ask the doctor
      - doctor questions
      - show the list for the GP
      - what's on my list for the doctor
  es:
    examples:
      - muéstrame mis preguntas para el médico
      - ¿qué quería preguntarle a la doctora?
      - dame mis dudas para la consulta
      - lista de preguntas para el doctor
      - ¿qué tenía que preguntarle al médico?
  hi:
    examples:
      - डॉक्टर वाले सवाल दिखाओ
      - डॉक्टर से क्या पूछना था
      - डॉक्टर से पूछने वाली लिस्ट दिखाओ
      - डॉक्टर के लिए मैंने क्या लिखवाया था
  hi-Latn:
    examples:
      - doctor wale sawal dikhao
      - maine doctor ke liye kya sawal likhe the
      - doctor se kya kya puchna tha mujhe
      - doctor ke sawalo ki list bhejo
      - doctor se kya puchna tha mujhe
      - doctor ke liye likhe sawal padho
