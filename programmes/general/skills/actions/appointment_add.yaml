id: appointment.add
workflow: action
action: appointment.add
description: Save an appointment, with a reminder before it.
boundaries:
  - It books nothing with anyone.
slots:
  what:
    about: whom it is with
  when:
    about: the day and time
rules:
  - '@event + <day> + <clock>, #, baje, बजे + !@hard, @loss, <feeling>, ?, <remove>, <reminder>, <remind>, <list>'
  - >-
    @appointment.add + <one_more> + <clock> + <day> + !<feeling>, <question>, <change>, <remove>, <remind>, was
  - <appointment> + <add> + !<ask>, <remind>, <list>
  - <appointment>, <doctor> + <add> + <clock>, <day> + !<ask>, <remind>, <list>, <reminder>
  - >-
    <appointment> + <clock> + <day> + !<feeling>, <remind>, <reminder>, <remove>, <change>, ?, had, was, went, tuve,
    fui, fue, tha, thi
  - >-
    <doctor> + <clock> + <day> + @short + !<feeling>, <remind>, said, says, called, saw, was, dijo, fui, ne
  - >-
    <appointment>, <doctor> + <clock>, <day> + <remind> + before, beforehand, ahead, antes, pehle, pahle, पहले +
    !<ask>, <list>, book, to ring, to call, pedir, llamar
cues: <appointment>
triggers:
  en:
    examples:
      - add a dentist appointment on Friday at 3pm
      - save mum's hospital appointment, 14 March 10:30
      - I have a GP appointment next Tuesday at 9
      - blood test Thursday 8:40, add it
      - I'm seeing Dr Patel on Monday at 2, can you save that
      - 'new appointment: podiatrist 3 June 10am'
      - I've got the dentist tomorrow at 3
      - optician next Weds 11.15, please remember
      - mum sees the nurse on Friday at 10, put it in the diary
      - schedule my counselling session for Tuesday 5pm
  es:
    examples:
      - anota cita con el dentista el viernes a las 3
      - tengo cita médica el 14 de marzo a las 10
      - tengo dentista el martes a las 5, apúntalo
      - mi papá tiene cita el 3 de abril a las 11
      - me dieron cita para el 8 de junio a las 9:30
      - apunta fisio jueves 4pm
  hi:
    examples:
      - शुक्रवार 3 बजे डेंटिस्ट का अपॉइंटमेंट लिख लो
      - सोमवार 11 बजे माँ का चेकअप है, सेव कर लो
      - गुरुवार 12 बजे अस्पताल जाना है, अपॉइंटमेंट में डाल दो
      - अगले बुधवार 2 बजे डॉक्टर गुप्ता से मिलना है, नोट कर लो
  hi-Latn:
    examples:
      - friday 3 baje dentist ka appointment add karo
      - papa ka checkup somvar 11 baje hai, note kar lo
      - monday 4 pm physio appointment hai
      - eye checkup 20 tarikh ko 11 baje, add karo
      - dentist ke paas jana hai saturday 11 baje, save karo
