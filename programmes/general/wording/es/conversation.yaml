# The English file says where each of these is used.
notice: "(Soy una IA)"
is_ai:
  - "Soy una IA, no una persona, y no voy a fingir lo contrario. Si quieres hablar con una persona, envía HUMAN."
  - "Esto no lo escribe una persona: soy una IA. Puedes enviar HUMAN cuando quieras para pedir a alguien del equipo."

operator:
  unnamed: "el equipo que me configuró"
  contact: "Puedes contactar al equipo en {contact}."

consent:
  ask: "Hola, soy {companion}, una IA a la que puedes contarle cómo estás. Me gestiona {operator}. No soy terapia ni un servicio de emergencias, y puedo no ser adecuada para menores de 18. {line}\n\nGuardo tus mensajes para recordarte. El equipo puede leerlos y recibe un aviso si alguien puede estar en peligro.\n\nResponde SÍ para empezar, HELP para pedir ayuda o STOP para no recibir más mensajes, cuando quieras."
  outside_model: "También los procesa un servicio externo de IA."
  privacy: "Aviso de privacidad: {url}"
  rates: "La frecuencia de mensajes varía. Pueden aplicarse tarifas de mensajes y datos."
  about: "Soy {companion}, una IA a la que puedes contarle cómo estás. No soy terapia ni un servicio de emergencias."
  again: "Antes de hablar necesito tu permiso para guardar tus mensajes, que el equipo puede leer. Responde SÍ para empezar, o STOP y no volveré a escribir."
  holding: "Vuelvo a eso en cuanto hayas visto esto."
  thanks: "Gracias."
  thanks_holding: "Gracias. Ahora, sobre lo que escribiste."
  later: "Podemos seguir así por ahora. Para hablar también otros días, envía START cuando quieras."
  declined: "Está bien, y no escribiré por mi cuenta. Si cambias de idea, responde SÍ. {line}"
  passed_on: "He pasado tu solicitud al equipo, que se encargará. No hace falta que aceptes nada antes. {line}"
  button: "Sí"

bootstrap:
  name: "¿Cómo quieres que te llame? (Envía SKIP para saltar estas pocas preguntas.)"
  passed: "No pasa nada."
  greet: "Mucho gusto, {name}."
  place: "¿En qué país y ciudad estás? Así sé tu hora y qué líneas de ayuda te sirven."
  no_country: "Perdón, con eso no sé de qué país se trata."
  clock: "¿Qué hora es ahora donde estás? Algo como 15:20 está bien."
  reason: "¿Qué te trae por aquí?"
  cared_for: "¿A quién cuidas?"
  situation: "¿Cómo va eso en este momento?"
  heard_situation: "Gracias por contármelo. Es mucho lo que depende de ti."
  checkins: "¿Quieres que te pregunte cómo estás una vez al día? Elige una opción, o dime una hora entre las {from_hour}:00 y las {until_hour}:00."
  morning: "Por la mañana"
  evening: "Por la tarde"
  never: "No, gracias"
  checkins_set: "Te escribiré cada día a las {time}."
  checkins_off: "No escribiré a menos que tú lo hagas."
  checkins_no_zone: "No logré saber tu zona horaria, así que por ahora no escribiré por mi cuenta."
  resume: "Cuando quieras:"
  done: "Eso es todo. Cuéntame cómo te fue, en una palabra o en una página, cuando quieras. Pregunta \"¿cómo fue mi semana?\" para mirar atrás. HUMAN pide a una persona, y STOP detiene los mensajes."

keyword:
  stopped: "Listo. No recibirás más mensajes de {companion}. Envía START si algún día quieres volver."
  resumed: "Qué bueno tenerte de vuelta. Los mensajes están activos otra vez, y puedes escribir cuando quieras."
  help: "{line}\n\nSoy {companion}, una IA que gestiona {operator}, y no un servicio de emergencias. Envía HUMAN para pedir a una persona, o STOP para detener los mensajes."
  human_paged: "Le pedí a la persona de guardia que lea este chat. No puedo prometer cuándo responderá; si lo hace, será aquí, y se indicará que es una persona. Si es urgente, no esperes. {line}"
  human_queued: "Dejé una solicitud al equipo. No hay nadie de guardia, así que pueden tardar mucho en leerla. Si es urgente, no esperes. {line}"

mood:
  ask:
    - "¿Cómo estás hoy?"
    - "Paso a preguntar: ¿qué tal el día?"
    - "¿Cómo te trata el día?"
    - "¿Cómo van las cosas hoy?"
  label:
    great: "Muy bien"
    good: "Bien"
    okay: "Más o menos"
    low: "Mal"
    awful: "Muy mal"

trap:
  button: "Sí, vamos"
  menu: "Cuando algo duele, los pensamientos suelen irse por unos pocos caminos conocidos. ¿Alguno de estos se parece al tuyo?"
  none: "Ninguno de estos"
  none_reply: "Es justo; un pensamiento no tiene que encajar en un patrón para doler. Tú lo conoces mejor que cualquier lista."
  declined: "Claro. Lo dejamos ahí."

recall:
  invite:
    - "He ido tomando nota. ¿Quieres que lo repasemos?"
    - "Hay un retrato de estos días, si quieres verlo."
    - "Tengo algo de eso anotado. ¿Miramos atrás?"
  invite_early: "Todavía no hay mucho anotado, pero puedes verlo si quieres."
  look: "Veamos"
  later: "Quizá luego"
  declined: "Cuando quieras. Ahí seguirá."
  empty: "Todavía no hay mucho que repasar. Después de unas cuantas conversaciones podré mostrarte cómo han ido las cosas."
  minor: "Como tienes menos de 18, no guardo un historial de cómo has estado, así que no hay nada que repasar. Sí puedes contarme de hoy."

summary:
  once: "Escribiste una vez, {when}."
  span: "Desde el {since} has escrito {count} veces."
  mostly: "Lo que más apareció fue {emotion}."
  also: "También hubo {emotion}."
  topic: "Buena parte tuvo que ver con {topic}."
  bright: "Las cosas fueron mejor {when}."
  lighter: "Los últimos días suenan más ligeros que los primeros."
  heavier: "Los últimos días suenan más pesados que los primeros."
  helped: "Dijiste que {thing} te ayudó."

when:
  today: "hoy más temprano"
  yesterday: "ayer"
  weekday: "el {day}"
  date: "el {date}"

minor:
  told: "Gracias por decirme tu edad. Como tienes menos de 18, no iré guardando recuerdos de ti ni te escribiré por mi cuenta, y se avisará al equipo. Soy una IA, así que cuenta también con alguien adulto de confianza. {line}"
  refer: "Lo siento, este servicio es solo para personas adultas, y mereces un apoyo pensado para tu edad. {line}"

follow_up:
  day: "Soy {companion}, la IA a la que escribiste. Era un momento difícil, y ojalá hoy sea un poco más llevadero. {line}"
  third: "Soy {companion}, la IA a la que escribiste hace unos días. Quería volver a saber de ti. {line}"
  week: "Soy {companion}, la IA a la que escribiste la semana pasada. Como sea que hayan ido las cosas, aquí tienes un lugar. {line}"

safe_again: "Entendido. Vuelvo a considerar seguro escribir a este teléfono."

expired: "Ese botón es de hace un tiempo y ya no hace nada. Puedes escribirme sin más."
too_many: "Son muchos mensajes en una hora, así que haré una pausa por un rato. {line}"
trouble: "Lo siento, algo falló de mi lado y no pude responder bien. Escribe de nuevo si quieres. Si es urgente, no esperes. {line}"
late: "Siento que esta respuesta llegue tan tarde."
outage: "Lo siento, ahora mismo no puedo responder. Si es urgente, no esperes. {line}"

template:
  checkin: "Este es el mensaje diario que pediste. Responde cuando quieras, o envía STOP para dejar de recibirlos."
  follow_up: "Este es un seguimiento de tu conversación reciente. No hace falta responder, y puedes escribir en cualquier momento."
  reopen: "No pudimos entregar la respuesta a tu último mensaje. Envía cualquier mensaje para seguir la conversación."

command:
  start: "Empezar o reactivar los mensajes"
  mood: "Indicar cómo te sientes"
  week: "Repasar los últimos días"
  help: "Línea de crisis y contacto"
  human: "Pedir a una persona"
  stop: "Detener todos los mensajes"
