outreach:
  gently:
    - "Un día a la vez. ¿Cómo va este?"
    - "¿Cómo va el día de hoy?"
    - "Sin prisa por responder: ¿cómo van las cosas hoy?"
  last: "Después de este dejaré de escribir primero. Escríbeme cuando quieras y vuelvo a empezar."
  spike:
    worse: "Por tus respuestas, {when} todo pesaba bastante más que antes, y quería preguntarte. ¿Cómo va hoy?"
    better: "Las cosas sonaban bastante más ligeras {when}, qué bueno. ¿Cómo va hoy?"
  plan:
    ask: "Hace unos días se te ocurrió un pequeño paso. ¿Has podido probarlo?"
    tried: "Eso costó lo suyo, saliera como saliera. ¿Cómo fue?"
    not_yet: "No pasa nada. Es tu plan, y puede esperar o cambiar."
  label:
    tried: "Lo probé"
    not_yet: "Todavía no"

template:
  nudge: "Tenemos una breve pregunta de seguimiento para ti. Envía cualquier mensaje para verla, o STOP para dejar de recibir estos mensajes."

bereavement:
  sorry: "Lo siento muchísimo. Después de tanto cuidado, es una pérdida enorme, y no hay una forma correcta de sentirse."
  stopped: "No enviaré más preguntas ni seguimientos sobre el cuidado."
  reminders: "Estos recordatorios se han detenido: {which}."
  watch: "El mensaje diario para esa persona ha terminado."
  other_reminders: "Tus otros recordatorios siguen igual; \"mis recordatorios\" los muestra."
  still_here: "Dejé una nota al equipo, para que no tengas que explicarlo. Puedes escribir aquí a cualquier hora."
  checkin:
    - "Solo un saludo tranquilo. Escribe si te nace, y si no, no pasa nada."
    - "Sea como sea el día, puedes contármelo. No hace falta responder."
    - "Hoy no hay preguntas. Si quieres hablar de esa persona, o de lo que sea, aquí puedes."

sealed:
  ask: "Soy {companion}. Los números cambian de dueño, así que he bloqueado lo que recuerdo. Si ya hemos hablado, ¿qué nombre usaste? Si no, envía NEW."
  ask_staff: "Soy {companion}. Los números cambian de dueño, así que lo que recuerdo sigue bloqueado hasta que el equipo lo abra. Envía HUMAN para pedirlo, o NEW para empezar de cero. Igual puedes contarme cómo estás."
  wrong: "Ese no es el nombre que tengo. Prueba otro, envía HUMAN para hablar con el equipo, o NEW para empezar de cero."
  open: "Qué bueno leerte, {name}. Todo está como lo dejaste. ¿Cómo han ido las cosas?"
  afresh: "Empezar de cero borra para siempre el chat anterior de este número y todo lo que recuerdo. Responde SÍ para hacerlo."
  erased: "Listo: borré el chat anterior y todo lo que recordaba. Envía cualquier mensaje si quieres empezar."
  soon: "Hace mucho que no sé de ti. Envía cualquier mensaje para seguir recibiendo tus recordatorios."
