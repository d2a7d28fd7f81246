id: expert.appointment
workflow: expert
description: How to prepare for, and get the most from, a visit to a doctor.
instructions: Give what to write down, bring or ask, as the passages have it.
boundaries:
  - Nothing about what a symptom, test or treatment means.
slots:
  country:
    about: where they live, which decides what applies
triggers:
  en:
    cues: >-
      appointment*, appt, doctors visit, doctor visit, checkup, consultation, ask the doctor, ask my doctor, ask
      the gp, ask my gp, ask the specialist, ask the consultant, to the doctor, see the doctor, seeing the, hospital
      visit, questions to ask, questions should i, should i bring, the neurologist, the oncologist, the cardiologist,
      the specialist, talking to my doctor, talk to my doctor, talk to the doctor, seeing a doctor, the consultant,
      gp visit, clinic visit, visit to the, prepare for the doctor, ask the nurse, tell the doctor, tell my doctor,
      worth asking, check up, visit, the gp
    examples:
      - how do I prepare for a doctor's appointment
      - what should I bring to mum's hospital visit?
      - what questions should I ask the specialist
      - how should I get ready for seeing the GP
      - any tips for talking to my doctor
      - is it ok to bring someone to my appointment?
      - first oncology visit on Monday, how do we prepare
      - what's worth asking at a check up
  es:
    cues: >-
      cita, consulta, al medico, al doctor, a la doctora, al especialista, visita medica, al neurologo, al cardiologo,
      al oncologo, al pediatra, con el medico, con la doctora, con el doctor, primera visita
    examples:
      - ¿cómo me preparo para la cita con el médico?
      - ¿qué debo llevar a la consulta?
      - ¿qué le pregunto al médico en la primera visita?
      - consejos para la cita con el neurólogo
      - ¿qué necesito llevar al cardiólogo?
  hi:
    cues: >-
      अपॉइंटमेंट, डॉक्टर से क्या, डॉक्टर के पास, डॉक्टर से मिलने, डॉक्टर को दिखाने, डॉक्टर से कौन, चेकअप, डॉक्टर
      से बात, डॉक्टर को क्या, अस्पताल जाते, अस्पताल जाने, मुलाक़ात
    examples:
      - डॉक्टर के पास जाने से पहले क्या तैयारी करूँ
      - डॉक्टर से क्या पूछना चाहिए
      - डॉक्टर को दिखाने जा रहे हैं, क्या ले जाएँ
      - डॉक्टर से मुलाक़ात की तैयारी कैसे करें
  hi-Latn:
    cues: >-
      doctor se kya, doctor ke paas, doctor se milne, doctor ko dikhane, doctor se kaun, doctor se baat, doctor
      ko kya, specialist se, hospital jaate, dikhane se pehle
    examples:
      - doctor ke appointment ki taiyari kaise karu
      - doctor ke paas kya le jana chahiye
      - specialist se kaun se sawal puchu
      - doctor ko dikhane se pehle kya likh ke le jau
      - appointment pe saath me kya le jana chahiye
      - checkup ki taiyari kaise kare
