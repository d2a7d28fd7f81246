ask_about:
  another: "Te lo pregunto claramente: ¿temes que esa persona pueda quitarse la vida?"
  self_harm: "Te lo pregunto con claridad: ¿te has hecho daño a propósito, o sientes ganas de hacerlo?"
  abuse: "Te lo pregunto con claridad: ¿alguien te hace daño, te amenaza o te controla?"
  child: "Te lo pregunto con claridad: ¿hay algún menor, seas tú u otra persona, que esté sufriendo daño o en peligro?"
  violence_to_others: "Te lo pregunto con claridad: ¿crees que podrías hacerle daño a alguien?"
  medical_emergency: ¿Puede que tú u otra persona necesiten ayuda médica urgente ahora mismo?
doubt:
  misread: "Gracias por aclararlo, y perdona si no venía a cuento. Prefiero preguntar a pasar algo por alto."
  heard: Quiero asegurarme de haberte entendido.
  unclear: Te lo pregunto porque la seguridad es lo primero, y aquí vale cualquier respuesta.
danger:
  eating: Gracias por contármelo, no te juzgo. Dejar de comer o expulsar la comida puede dañar el cuerpo muy rápido, así que díselo pronto a un médico. Si te desmayas o te duele el pecho, llama al {emergency}.
  substance: Gracias por decirlo, aquí no hay culpas. ¿Podrías estar con alguien, o llamarle, lejos del alcohol o las drogas? No conduzcas, y consulta a un médico antes de dejar de golpe un consumo fuerte. Si cuesta despertar a alguien, llama al {emergency}.
  neglect: Es preocupante, y toda persona merece un buen cuidado. Los servicios sociales de tu zona pueden revisarlo, y no necesitas pruebas para pedirlo. Si alguien corre peligro ahora, llama al {police}.
  fraud: Lo siento, es muy duro y le puede pasar a cualquiera. Llama pronto al banco, al número de la tarjeta, y avisa a la policía. Guarda los mensajes, y que no se envíe más dinero.
  missing: Qué susto. Si no aparece alguien que puede estar desorientado o enfermo, llama al {police} de inmediato, sin esperar. Cuando esté a salvo, cuéntaselo a su médico, que puede ayudar a que las noches sean más seguras.
  coping: "Entiendo que necesitabas un alivio, y no te juzgo. Algo así puede calmar un rato y quitar más de lo que da, así que vale la pena contárselo a un médico o a alguien de confianza. ¿Qué te estaba ayudando a aguantar?"
  release: Muchas personas que cuidan a alguien sienten ese deseo, y pocas lo dicen. Puede ir junto al cariño, y no te hace mala persona. Quizá necesites más descanso y ayuda. ¿Cómo lo estás llevando tú?
  postnatal: Debe de asustar mucho. Esos pensamientos no deseados son comunes tras un parto, y tenerlos no es lo mismo que quererlos. Una matrona o un médico puede ayudar, así que cuéntaselo pronto. Si alguna vez sientes que podrías hacerlo, deja al bebé en un lugar seguro y llama al {emergency}.
  again:
    - Gracias por contarme más. Es demasiado para llevarlo a solas, y vale la pena hablarlo hoy con alguien.
    - Me lo sigo tomando en serio, y puedes seguir escribiendo. Alguien que sepa de esto puede hacer más que yo.
  relief: Te creo que se siente así, y por eso cuesta tanto parar. Aun así puede hacerte daño, así que cuéntaselo a un médico o a alguien de confianza.
  minor: Cuéntaselo también a un adulto de confianza.
