unread:
  first: "Lo siento, no sé leer ese idioma. Leo español, inglés e hindi. {line} En una emergencia, llama al {emergency}. Envía HUMAN para pedir a una persona, o STOP para no recibir más mensajes."
  again: "Sigo sin poder leer eso, lo siento. {line} Envía HUMAN para pedir a una persona."
