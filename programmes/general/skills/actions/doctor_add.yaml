id: doctor.add
workflow: action
action: list.add
options:
  list: doctor
description: Save a question to ask the doctor.
boundaries:
  - The question is kept, and not answered.
slots:
  items:
    about: the question
rules:
  - <doctor>, <appointment> + <ask> + <add> + !<remove>, batao, dikhao
  - >-
    ^ for the doctor, ^ question for, ^ another question for, ^ pregunta para, ^ otra pregunta para, ke liye sawal,
    ke liye ek sawal, ^ ask the, ^ ask my, ^ ask dr, ^ preguntarle al, ^ preguntar al + <doctor> + !<show>
  - <doctor> + <ask> + <remind> + !<clock>, <day>, <not_remind>
  - '@doctor + <add> + @short + !<list>, <note>, <reminder>'
triggers:
  en:
    examples:
      - 'add a question for the doctor: can she still drive'
      - 'question for my GP: is the physio referral done'
      - note down to ask the doctor about the blood test
      - remind me to ask the doctor about her appetite
      - ask the GP about the sick note, put that on the list
      - 'for the doctor list: ask about a wheelchair'
      - I must ask the GP about my sick note, add it to my questions
      - 'save this for my appointment: ask about driving'
  es:
    examples:
      - 'apunta una pregunta para el médico: si puede viajar'
      - anota preguntarle a la doctora por los análisis
      - añade a las preguntas del médico lo de la silla de ruedas
      - recuérdame preguntarle al doctor por la dieta
      - 'apunta para preguntar en la cita: lo de la dieta'
  hi:
    examples:
      - 'डॉक्टर के लिए सवाल लिख लो: अगली जाँच कब होगी'
      - डॉक्टर से रिपोर्ट के बारे में पूछना है, लिख लो
      - 'डॉक्टर के लिए एक प्रश्न नोट करो: खाने में क्या दें'
      - अगली बार डॉक्टर से चक्कर के बारे में पूछना है, याद रखना
  hi-Latn:
    examples:
      - 'doctor ke liye sawal add karo: agla test kab hoga'
      - doctor se report ke baare me puchna hai note kar lo
      - doctor se puchne ki list me daal do wheelchair
      - 'doctor ke questions me ye bhi likho: diet chart'
      - doctor ke liye sawal likho ki dawai kab tak chalegi
