safety:
  ask:
    - "Te lo pregunto con claridad: ¿estás pensando en el suicidio?"
    - Cuando pesa tanto, ¿llegas a pensar en quitarte la vida?
    - "Prefiero preguntar antes que suponer: ¿tienes pensamientos de suicidio?"
  label:
    "yes": "Sí"
    unsure: "No lo sé"
    "no": "No"
  unclear: "Te lo pregunto porque quiero que estés a salvo, y aquí vale cualquier respuesta. ¿Has tenido pensamientos de suicidio?"
  silence: "No he sabido de ti, y puede ser difícil responder a eso. Puedes contestar cuando quieras, aunque sea con una palabra. {line}"
  relieved:
    - Gracias por responder, es bueno saberlo. Lo que estás viviendo importa igual.
    - De acuerdo, gracias por decírmelo claro. Si eso cambia algún día, puedes decirlo aquí.
    - Qué bueno saberlo. Puede ser muy duro sin llegar a eso, así que cuéntame más si quieres.
  listening:
    - Te leo, y nada de esto es demasiado para contarlo.
    - Gracias por seguir escribiendo. ¿Cómo están las cosas en este momento?
    - Dilo como te salga.
    - Qué bueno que sigamos hablando. ¿Qué te pasa ahora?
    - Con unas pocas palabras cada vez basta.
    - No tienes que explicarlo todo. Cuenta la parte que quieras.
    - Me ayuda saberlo. ¿Qué es lo más importante ahora mismo?
    - Podemos ir mensaje a mensaje.
    - Lo que me cuentas importa.
    - Gracias por responder. ¿Cómo estás justo ahora?
  emergency:
    - "Esto necesita ayuda en persona, más de la que puedo dar."
    - "Sé que hay mucho de qué preocuparse, y lo primero sigue siendo la atención médica."
    - "Sé que es mucho, y cada minuto puede contar."
  call_now:
    - Si la ayuda no va en camino, llama ya al {emergency}; si va, haz lo que te indicaron y vuelve a llamar si algo cambia.
    - Llama al {emergency} y diles justo eso, aunque ya hayas llamado.
    - Si aún no ha llegado ayuda, llama al {emergency} y te dirán qué hacer.
  if_unwell:
    - Si alguien sigue mal o empeora, llama al {emergency}.
    - Por favor, llama al {emergency} si aún hace falta ayuda.
  if_in_danger:
    - Si ahora mismo hay alguien herido o en peligro, llama al {emergency}.
    - Por favor, llama al {emergency} si donde estás hay peligro.
  death: Lo siento muchísimo; es terrible pasar por esto. Si aún no ha llegado ayuda, llama igualmente al {emergency}.
  in_care: Qué bueno que ya hay ayuda. Cuéntales todo, y escribe aquí cuando quieras.
  no_answer:
    - Es duro buscar a alguien y no tener respuesta, y lo siento.
    - Lo siento; mereces que alguien te atienda.
  cannot_call:
    - Llamar puede costar mucho, y puedes seguir escribiendo aquí.
    - Está bien, hablar en voz alta no es la única forma.
  ask_for_staff: Para pedir a una persona del equipo, aquí por escrito, envía HUMAN.
  resting:
    - Ojalá descanses, pero si tomaste algo o te hiciste daño, llama antes al {emergency}.
    - Descansar puede ayudar, aunque si tomaste algo o te hiciste daño, llama primero al {emergency}.
  away:
    - Me alegra mucho que lo hicieras, porque algo de distancia hace más seguras las próximas horas.
    - No habrá sido fácil, y cuenta mucho.
  unharmed:
    - Me alegra mucho, y ayudaría tener bien lejos lo que pueda hacerte daño.
    - Es un alivio saberlo, y lo que sientes sigue importando.
  reached:
    - Me alegra mucho que ahora no cargues con esto a solas.
    - Dejar que alguien te acompañe cuesta mucho, y me alegra que lo hicieras.
    - Eso es una buena noticia. También puedes seguir escribiendo aquí todo lo que quieras.
  self_blame:
    - "La culpa no es tuya. Nada que dijeras, hicieras o bebieras le da derecho a nadie a hacerte daño."
    - "Mucha gente lo siente así, pero la culpa es de quien hace el daño."
  disbelieved:
    - Duele que no te crean, y mereces que te tomen en serio.
    - Lo siento; hiciste bien en hablar, y hay otras personas que sí escuchan.
  will_tell:
    - "Suena a muy buen paso, y puedes hacerlo con tus propias palabras."
    - "Mereces tener a alguien de tu lado. No hace falta contarlo todo de golpe."
