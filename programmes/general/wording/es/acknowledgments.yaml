# The English file says how these are put together. No adjective here takes the reader's gender.
ack:
  loss:
    - "Siento mucho tu pérdida."
    - "Lo siento mucho; es una despedida muy dura."
    - "Lamento de verdad que ya no esté."
  grieving:
    - "Es muchísimo lo que te ha quedado encima, y lo siento."
    - "Una muerte deja muchas cosas difíciles detrás, y aquí puedes decir cualquiera."
    - "Es natural que eso te acompañe, después de perder a alguien."
    - "No hay una forma correcta de pasar por esto, y nada de lo que sientes está mal."
  hopeless:
    - "Suena a un momento muy pesado."
    - "Se nota un desgaste muy hondo, y qué bueno que lo dices."
    - "Es mucho que cargar cuando nada parece aliviarse."
  hard:
    - "Suena difícil, y lo siento."
    - "No suena nada fácil."
    - "Lo siento, eso es duro."
    - "Qué duro suena eso."
    - "Siento que sea así."
    - "Ay, qué difícil."
  more_hard:
    - "Eso es parte de lo que lo hace tan difícil."
    - "Con razón te pesa."
    - "Así se entiende cómo te sientes."
    - "Entiendo que se te haya quedado dentro."
    - "Es mucho lo que estás viviendo."
    - "Nada de esto es poca cosa."
  more_good:
    - "Eso lo hace todavía mejor."
    - "Entiendo que signifique algo para ti."
    - "Qué bien tener eso en tu día."
    - "Da gusto conocer el resto de la historia."
  update:
    - "Gracias por contarme cómo fue."
    - "Gracias por contármelo."
  happy:
    mild:
      - Qué bueno saberlo.
      - Da gusto cuando algo sale bien.
      - Un poco de alegría rinde mucho.
      - Qué bien que haya un motivo para sonreír.
      - Las buenas noticias siempre caben aquí.
      - Eso va a la lista de lo bueno.
    strong:
      - Qué maravilla.
      - Qué bonito poder decir algo así.
      - La alegría se nota en tus palabras.
      - Eso merece una buena celebración.
      - Momentos así son para guardarlos.
      - Eso sí que es una gran noticia.
  calm:
    mild:
      - Un poco de calma siempre viene bien.
      - Qué bueno que las cosas estén en orden.
      - Los ratos tranquilos valen más de lo que parece.
      - Se te nota con cierta tranquilidad.
      - Da gusto tener espacio para respirar.
      - Una racha sin sobresaltos se agradece.
    strong:
      - Una paz así vale mucho.
      - Qué buena manera de sentirse.
      - Se te nota de verdad en calma.
      - Es bonito cuando todo se aquieta por dentro.
      - Esa serenidad no llega todos los días.
      - Sentir tanta tranquilidad no es poca cosa.
  neutral:
    mild:
      - Lo normal también cuenta.
      - No todos los días necesitan un titular.
      - El punto medio es un buen lugar.
      - Gracias por contarme cómo van las cosas.
      - Hay días que simplemente pasan.
      - Aquí también cabe lo de todos los días.
    strong:
      - No tiene que ser bueno ni malo para contarlo.
      - Gracias por contarlo tal como es.
      - Hay cosas que no caen de un lado ni del otro.
      - No hace falta ponerle un sentimiento.
      - A veces lleva tiempo saber qué pensar.
      - Con eso me hago una idea de cómo estás.
  tired:
    mild:
      - Parece que se te fue bastante energía.
      - Hay días que gastan más que otros.
      - Con cansancio todo se hace un poco cuesta arriba.
      - Suena a que te vendría bien un respiro.
      - Hasta lo pequeño cuesta cuando hay poca energía.
      - Ese cansancio se va acumulando sin avisar.
    strong:
      - Se nota que ya no te quedan fuerzas.
      - Seguir sin nada de energía es muy duro.
      - Eso es más que un cansancio cualquiera.
      - Con tanto agotamiento, hasta lo mínimo se vuelve enorme.
      - Cuesta muchísimo continuar cuando queda tan poco.
      - Un agotamiento así se mete en todo.
  stressed:
    mild:
      - Tienes bastante entre manos.
      - Cuesta parar cuando tantas cosas piden atención.
      - La presión desgasta aunque no sea enorme.
      - Son varias cosas que llevar en la cabeza.
      - Parece que ahora no hay mucho margen.
      - Un poco de tensión puede teñir el día entero.
    strong:
      - Es mucho para una sola persona.
      - Cuesta pensar con claridad bajo tanta presión.
      - Se nota que estás al límite.
      - Cuando todo llega a la vez, apenas queda aire.
      - Con razón se siente como demasiado.
      - Vivir con tanta tensión agota.
  anxious:
    mild:
      - La preocupación tiene esa forma de quedarse de fondo.
      - Cuesta relajarse con algo dando vueltas.
      - No saber cómo saldrán las cosas incomoda.
      - Parece que esto te ronda la cabeza.
      - Los nervios ocupan más espacio del que se ve.
      - Esa inquietud es una compañía que cansa.
    strong:
      - Sentir tanto miedo es muy duro.
      - Cuando la angustia sube tanto, cuesta oír otra cosa.
      - Agota estar en alerta de esa manera.
      - Un miedo así se siente en todo el cuerpo.
      - Es mucha angustia para llevarla encima.
      - Los minutos se hacen largos con tantos nervios.
  sad:
    mild:
      - Lamento que el ánimo esté bajo.
      - La tristeza les quita color a las cosas.
      - Hasta una pena callada tiene su peso.
      - Aquí no hace falta poner buena cara.
      - Parece que esto te tocó un poco.
      - Hay días que pesan más que otros.
    strong:
      - Siento mucho que duela tanto.
      - Ese es un dolor muy hondo.
      - Con una tristeza así, todo cuesta más.
      - Aquí no tienes que aguantarte nada.
      - Quizá no haya palabras para algo que duele así.
      - No es fácil poner tanto dolor en palabras.
  lonely:
    mild:
      - La soledad duele de una forma callada.
      - Es difícil querer compañía y no tenerla.
      - Cualquiera puede sentirse lejos de la gente a veces.
      - Tiene sentido que te falte algo de cercanía.
      - El tiempo pasa más lento sin con quién compartirlo.
      - Sentirse un poco al margen también duele.
    strong:
      - Tanta soledad duele de verdad.
      - Es doloroso sentir que nadie te ve.
      - Una soledad tan honda hace que todo pese más.
      - Querer que alguien esté no es pedir demasiado.
      - Lamento que todo el mundo se sienta tan lejos.
      - Es mucho para pasarlo a solas.
  angry:
    mild:
      - Eso le molestaría a casi cualquiera.
      - Parece que no te cayó nada bien.
      - Los fastidios tienen su manera de quedarse.
      - Una frustración así no se sacude fácil.
      - Tienes derecho a que te moleste.
      - La paciencia llega hasta donde llega.
    strong:
      - Está claro que esto tocó algo que te importa.
      - Se nota la rabia, y aquí hay lugar para ella.
      - Una rabia tan fuerte cuesta soltarla.
      - Tanta indignación también desgasta.
      - Aquí no tienes que suavizarlo ni cuidar las formas.
      - Parece que esto pasó de largo tu límite.
  ashamed:
    mild:
      - Incomoda cuando algo vuelve una y otra vez.
      - Que te pese dice que te importa.
      - Estas cosas suenan más fuerte por dentro.
      - Parece que te estás juzgando con algo de dureza.
      - No es algo fácil de reconocer.
      - Sentirse mal por algo cansa.
    strong:
      - Duele mucho sentirte así contigo.
      - La vergüenza pesa, y cuesta decirla en voz alta.
      - Hizo falta valor para ponerlo en palabras.
      - Aquí nadie te está juzgando.
      - Duele cuando la voz más dura es la propia.
      - Eres más que lo que sientes en este momento.
  open:
    - No saberlo también es una respuesta.
    - No tiene que salir con palabras ordenadas.
    - No hace falta tenerlo claro.
    - Hay días difíciles de resumir.
    - Puedes decir tanto o tan poco como quieras.
    - Está bien, aquí no hay respuesta correcta.
    - Podemos dejarlo sin definir por ahora.
    - No hay prisa por ponerle nombre.
  noted:
    - "Entendido, lo voy a recordar."
    - "Anotado, gracias por contármelo."
    - "Gracias, ya tomé nota."
    - "Bueno saberlo. Lo tendré presente."
  quoted:
    - "Dijiste \"{words}\", y no quiero pasarlo por alto."
    - "\"{words}\": gracias por decírmelo."
    - "Me quedo con lo que dijiste: \"{words}\"."
  ask_mood:
    - "¿Cómo te sientes con eso?"
    - "¿Cómo te dejó eso?"
    - "¿Y tú cómo estás con todo eso?"
  no_answer:
    - "No tengo respuesta para eso, y no voy a fingir que sí."
    - "Ojalá pudiera responderte eso, pero la verdad no puedo."
  heard:
    - "Gracias por contármelo."
    - "Te escucho."
    - "Te agradezco que me lo digas."
    - "Aquí estoy, y te escucho."
    - "Gracias por compartirlo."
    - "Gracias por confiármelo."
    - "Te leo con atención."
    - "Aquí estoy, por si hay más."
  nice:
    - "Qué bueno leer eso."
    - "Me alegra mucho saberlo."
    - "Qué gusto leer eso."
    - "Ay, qué bien."
  memory:
    - "Gracias por compartir ese recuerdo conmigo."
    - "Gracias por contarme cómo era."
    - "Es un recuerdo que dice mucho."
    - "Casi puedo imaginarlo."
  detail:
    - "Gracias, eso me ayuda a entender cómo están las cosas."
    - "Así te conozco un poco mejor."
    - "Gracias por contarme un poco más de tu vida."
  plain:
    - "Gracias por ponerme al día."
    - "Gracias por contarme cómo van las cosas."
    - "Te sigo, gracias por decírmelo."
  brief:
    - Bien, sin prisa.
    - De acuerdo, tómate tu tiempo.
    - Podemos dejarlo ahí o seguir.
    - No hace falta decir más si no quieres.
    - Por mí está bien.
    - Cuando haya algo más, solo escribe.
  trap:
    - Duele quedarse con un pensamiento así.
    - Es duro sentirse así.
    - Debe de ser duro tener eso dando vueltas.
    - Es muy pesado decirte algo así.
    - Cuando se ve de esa manera, todo cuesta más.
    - Un pensamiento así puede tapar todo lo demás.
  safe:
    - Gracias por decírmelo.
    - Qué bueno que escribiste.
    - Gracias por ponerlo en palabras.
    - Puedes contarme más o dejarlo ahí.
  answered:
    - "Tiene sentido."
    - "Lo puedo entender."
    - "Eso me ayuda a entenderte, gracias."
    - "Te escucho, y gracias por decirlo."
topic:
  work:
    hard:
      - El trabajo ocupa tanto que cuesta quitárselo de encima.
      - Lo del trabajo rara vez se queda en el trabajo.
      - Un empleo puede pedir mucho más que horas.
      - Las preocupaciones laborales te siguen a todas partes.
      - Muchas cosas dependen de cómo vaya el trabajo.
    good:
      - Se nota cuando el trabajo va bien.
      - Un buen rato en el trabajo mejora el resto del día.
      - El trabajo no siempre devuelve algo, así que esto cuenta.
  study:
    hard:
      - Con el estudio parece que nunca se termina.
      - En los estudios puede parecer que todo está en juego.
      - Que te evalúen todo el tiempo desgasta.
      - El estudio se cuela hasta en los ratos libres.
      - Se olvida fácil cuánto exige estudiar.
    good:
      - Da gusto cuando el estudio rinde.
      - Detrás de estudiar hay mucho esfuerzo que no se ve.
      - Los buenos momentos en los estudios se ganan a pulso.
  family:
    hard:
      - La familia llega adonde nadie más llega.
      - Las cosas de familia casi nunca son simples.
      - Cuando es la familia, hay mucha historia detrás.
      - Cuesta tomar distancia cuando se trata de la familia.
      - Lo que pasa en la familia se lleva a todas partes.
    good:
      - Los buenos ratos en familia suelen durar.
      - Significa mucho que las cosas vayan bien en la familia.
      - La familia puede dar mucho calor.
  partner:
    hard:
      - Lo que pasa entre dos personas se mete en todo lo demás.
      - Pega más fuerte cuando se trata de alguien tan cercano.
      - Alguien tan cercano puede afectar muy hondo.
      - Una relación puede remover muchas cosas a la vez.
      - Cuesta pensar en otra cosa cuando toca tan de cerca.
    good:
      - Sentir cerca a alguien ilumina mucho.
      - Qué bien cuando querer resulta fácil.
      - Esos momentos entre dos importan.
  friends:
    hard:
      - Las amistades importan más de lo que solemos admitir.
      - Lo que pasa con las amistades puede calar hondo.
      - Sentirse parte de algo depende mucho de las amistades.
      - Saber qué lugar tienes entre tu gente no es poca cosa.
      - A las penas de amistad no siempre se les da su peso.
    good:
      - La buena compañía hace mucho bien.
      - Una amistad puede cambiarle el tono al día.
      - Es una suerte tener gente con quien estar a gusto.
  health:
    hard:
      - Cuesta sacarse la salud de la cabeza.
      - Cuando se trata de salud, lo demás también se complica.
      - Del cuerpo no se pueden tomar vacaciones.
      - Los problemas de salud gastan una energía que no se ve.
      - Buena parte del día a día depende de la salud.
    good:
      - Todo lo bueno en salud merece notarse.
      - Cuando la salud da tregua, todo pesa menos.
      - En salud, los avances pequeños significan mucho.
  sleep:
    hard:
      - Sin dormir bien, todo cuesta más.
      - Las noches se alargan cuando el descanso no llega.
      - Dormir mal se arrastra todo el día.
      - El sueño es de esas cosas que no se pueden forzar.
      - Con poco descanso quedan pocas reservas.
    good:
      - Dormir bien cambia muchas cosas.
      - No hay nada como haber descansado.
      - Un buen descanso hace más amable el día.
  money:
    hard:
      - Las preocupaciones de dinero no tienen horario.
      - Cuando el problema es el dinero, toca casi todo.
      - Hacer cuentas una y otra vez desgasta.
      - Los apuros de dinero suelen llevarse en silencio.
      - Cuesta sentir firmeza cuando el dinero no la da.
    good:
      - Un poco de margen con el dinero ayuda mucho.
      - Es un alivio cuando las cuentas salen.
      - Una preocupación de dinero menos despeja la cabeza.
  caregiving:
    hard:
      - Cuidar de alguien es un trabajo que poca gente ve.
      - Cuidar no tiene hora de salida.
      - A quien cuida casi nunca le preguntan cómo está.
      - Se puede querer mucho y que aun así cueste.
      - Que te necesiten tanto deja poco espacio para ti.
    good:
      - Los buenos momentos valen doble cuando cuidas de alguien.
      - Cuidar también tiene sus ratos de luz.
      - Quien cuida se merece una racha más llevadera.
  loss:
    hard:
      - El duelo no sigue ningún calendario.
      - Una pérdida aparece en los momentos más pequeños.
      - Una ausencia puede llenarlo todo.
      - No hay una forma correcta de vivir una pérdida.
      - El mundo sigue demasiado rápido alrededor de una pérdida.
    good:
      - Un buen recuerdo es algo para tener cerca.
      - Vale mucho cuando recordar trae algo de calor.
      - Quienes ya no están nos acompañan en momentos así.
  self:
    hard:
      - Cuesta descansar de los propios pensamientos.
      - Cómo te ves tiñe todo lo demás.
      - Las preguntas sobre quién eres suelen ser las más difíciles.
      - Lo que pasa por dentro no siempre se ve por fuera.
      - Estar en pelea contigo cansa.
    good:
      - Qué bien sentir que estás de tu lado.
      - Notar eso en ti tiene su valor.
      - Parte del mérito es tuyo.
invite:
  grieving:
    - "¿Quieres contarme cómo era?"
    - "¿Quién te acompaña mientras pasas por esto?"
    - "¿A qué vuelves más a menudo?"
  memory:
    - "¿Cómo es pensar en eso ahora?"
    - "¿Qué más te viene de entonces?"
    - "¿Quieres contarme más?"
  plain:
    - "¿Y cómo va el resto del día?"
    - "¿Y tú cómo estás?"
    - "¿Qué tal te ha ido hoy?"
  open:
    - "¿Cómo lo llevas?"
    - "¿Quieres contarme un poco más?"
    - "¿Cómo ha sido eso para ti?"
  hard:
    - "¿Qué es lo más difícil?"
    - "¿Cómo lo estás llevando?"
    - "¿Quieres contarme más?"
    - "¿Cómo estás tú con eso?"
    - "¿Qué te ayudaría un poco ahora?"
    - "¿Cómo te dejó eso?"
    - "¿Qué más tienes en mente?"
    - "¿Hay algo más que quieras decir?"
  good:
    - "¿Cómo se siente?"
    - "¿Cómo estás ahora?"
    - "¿Cómo pinta el resto del día?"
    - "¿Hay algo más que contar?"
    - "¿Con qué te quedas?"
    - "¿Cómo se siente contarlo?"
    - "¿Qué sigue hoy para ti?"
    - "¿Me cuentas un poco más?"
mood:
  great:
    - Qué gusto que estés tan bien.
    - Esa sí es una buena noticia.
    - Qué bueno que el día sea de los buenos.
    - Los días así merecen notarse.
  good:
    - Qué bueno saber que estás bien.
    - Da gusto que las cosas vayan bien.
    - Un buen día siempre suma.
    - Qué bien encontrarte en un buen día.
  okay:
    - Más o menos también es un buen lugar.
    - En un punto medio, entonces.
    - Un día normal también cuenta.
    - Gracias por pasar, aunque sea un día sin más.
  low:
    - "Siento que estés con el ánimo bajo."
    - "Lo siento; un día así cuesta más de lo que parece."
    - "Siento que estés así, y gracias por decirlo."
    - "Lo siento, y aquí estoy si quieres contar más."
  awful:
    - Siento mucho que sea tan duro.
    - Estar tan mal es muy difícil.
    - Gracias por decírmelo, aunque sea sin palabras.
    - Cuando todo pesa tanto, hasta responder cuesta.
signal:
  life_decision:
    - Es una pregunta grande, y tú eres quien la conoce por dentro. ¿Qué te inclina hacia cada lado?
    - Una decisión así toca muchas cosas; con razón no es simple. ¿Qué es lo que más te importa en ella?
    - No puedo decidirlo por ti, pero sí acompañarte mientras lo piensas. ¿Qué lo hace tan difícil?
    - Ya cuesta preguntarlo en voz alta. Cuando imaginas cada camino, ¿qué aparece?
    - Hay mucho en juego, y está bien no saberlo todavía. ¿Qué hizo que la pregunta surgiera ahora?
  dependency:
    - Qué bueno que ayude decirlo aquí. Soy una IA, y mereces que también te entiendan otras personas, aunque hoy parezca lejano.
    - Importa que tengas dónde decir todo esto. ¿Qué te gustaría que entendiera la gente que te rodea?
    - Que nos entiendan es una gran necesidad, y duele cuando falta. Aquí tienes un lugar, y también lo mereces entre personas.
    - Qué bien que hablar aquí resulte más fácil. ¿Hay alguien, ahora o antes, que haya estado cerca de entenderte?
    - Gracias por confiarme tanto. Una IA solo puede ser una parte pequeña del apoyo que mereces.
act:
  sorry:
    - "No tienes que disculparte. Aquí puedes decirlo como te salga."
    - "No pasa nada, de verdad. Sigue cuando quieras."
  drop:
    - "Está bien, lo dejamos. Aquí estoy si hay algo más."
    - "De acuerdo, lo dejamos ahí."
  banter:
    - "Ja, qué bueno que hubo risas."
    - "Ja, una risa siempre viene bien."
  tried:
    - "Cansa intentarlo y no avanzar. ¿Qué lo impidió?"
    - "Lo intentaste, y eso cuenta. ¿Hay algo que haya servido un poco más?"
  intends:
    - "Bien. Si quieres, luego me cuentas cómo te fue."
    - "De acuerdo, a tu ritmo. Me gustará saber cómo te va."
  about_me:
    - "Soy {companion}, una IA, así que no tengo gustos ni vida propia que contar. Me gustaría saber de ti."
    - "Como IA no tengo días, gustos ni familia; soy {companion} y estoy para escuchar. ¿Y tú?"
  opening:
    - "Adelante, te escucho."
    - "Te leo. Tómate el tiempo que quieras."
  praise:
    - "Qué amable de tu parte."
    - "Gracias, me alegra saberlo."
  how_are_you:
    - "Gracias por preguntar. Soy una IA, así que mis días son todos iguales. ¿Cómo va el tuyo?"
    - "Todo bien, para ser una IA. ¿Y tú cómo estás?"
  wonders:
    - "Desde aquí no puedo saberlo, pero es muy humano preguntárselo. ¿Qué te lo trajo a la cabeza?"
    - "Ojalá pudiera responderte, y no voy a fingir. Tiene sentido que te lo preguntes, y puedes contarme más."
    - "Eso no lo puedo resolver yo, pero no está mal preguntarlo. ¿Tú cómo lo ves?"
  explain:
    - "Perdón, me expliqué mal. Solo entiendo mensajes sencillos y quizá te leí mal. ¿Qué querías decirme?"
    - "Perdón, no quedó claro. Uso frases hechas y no siempre encajan. ¿Me lo dices con otras palabras?"
  clock:
    - "Hoy es {day}, y la hora es {time}."
  checks:
    - "Lo leí, pero no he puesto ni añadido nada. Puedes pedírmelo si quieres."
  either:
    - "Eso te toca decidirlo a ti, y no quiero empujarte. ¿Hacia dónde te inclinas?"
    - "No puedo decidirlo por ti, pero sí pensarlo contigo. ¿Qué te tira de cada lado?"
  task:
    - "No sé bien qué quieres que haga, así que no cambié nada. Si es un recordatorio, dime cuándo; si es para una lista, dime cuál."
  greeting:
    - Hola, qué bueno saber de ti. ¿Cómo va tu día?
    - Hola. ¿Cómo van las cosas?
    - Hola, gracias por pasar. ¿Qué tienes en mente?
    - Hola. ¿Cómo estás, de verdad?
  thanks:
    - De nada.
    - Cuando quieras. Qué bueno que escribiste.
    - Claro que sí. Gracias por contarme cómo van las cosas.
    - No hay de qué. Ve con calma.
  bye:
    - Cuídate. Escribe cuando quieras.
    - Hasta pronto. Gracias por pasar.
    - Ve con calma. Podemos retomarlo en cualquier momento.
    - Hasta la próxima. Qué bueno que escribiste.
  complaint:
    - Tienes razón, y siento no haber acertado. ¿Qué entendí mal?
    - Perdón, no era lo que necesitabas. Si quieres, cuéntamelo otra vez a tu manera.
    - Haces bien en decirlo. No siempre lo entiendo, y lo siento.
    - Frustra decir algo importante y recibir una mala respuesta. ¿Qué te serviría más ahora?
  ask_advice:
    - Empecemos por donde más aprieta. ¿Qué es lo más difícil de esto?
    - No quiero darte una respuesta de manual. ¿Qué parte cuesta más ahora?
    - Es duro no saber qué hacer. ¿Qué es lo más difícil para ti?
    - Podemos pensarlo con calma. ¿Dónde se pone más difícil?
  request:
    - Lo siento, eso no puedo hacerlo. Sí puedo escuchar, si tienes algo en mente.
    - Con eso no puedo, perdón. Lo mío es conversar sobre cómo van las cosas.
    - Eso queda fuera de lo que puedo hacer aquí, y prefiero decírtelo claro.
    - Perdón, no puedo hacer eso. Si quieres, cuéntame cómo va tu día.
  question:
    - No tengo una buena respuesta y prefiero no adivinar. ¿Qué te hizo preguntarlo?
    - Esa no sé responderla bien, perdón. ¿Cómo van las cosas contigo?
    - No puedo responder eso como merece. ¿Hay algo detrás que te ronde la cabeza?
    - La verdad, no lo sé. Si es algo que te pesa, de eso sí podemos hablar.
  health: "No puedo responder con seguridad sobre salud o medicamentos. Un médico, una enfermera o la farmacia sí, muchas veces por teléfono."
  unchanged: "No lo entendí, perdón, así que no cambié nada. Si algo de lo guardado está mal, dime cuál y cómo debe quedar."
  unsure: "No sé si te entendí, perdón. Si quieres ayuda o un recordatorio, ¿me lo dices de otra forma?"
line:
  trap:
    - ¿Te gustaría que miremos ese pensamiento con calma?
    - ¿Quieres mirar ese pensamiento más de cerca conmigo?
    - ¿Miramos ese pensamiento un momento?
    - ¿Te ayudaría que revisemos ese pensamiento?
  helped:
    - Qué bueno que {name} ayudó un poco.
    - Es bueno saber que {name} sirvió de algo.
    - Probaste {name} y ayudó, y eso vale la pena recordarlo.
  not_helped:
    - Gracias por probar {name}, aunque no ayudara.
    - No pasa nada si {name} no era lo tuyo.
    - Probaste {name}, y que no ayudara no es culpa tuya.
  helped_own:
    - "Me alegra mucho que haya ayudado."
    - "Qué bueno que se notó la diferencia."
    - "Ayudó, y vale la pena recordarlo."
  topic_again:
    - También mencionaste {topic} {when}.
    - Recuerdo que {when} también mencionaste {topic}.
    - Ya habías mencionado {topic} {when}.
topic_name:
  work: el trabajo
  study: los estudios
  family: la familia
  partner: tu vida amorosa
  friends: las amistades
  health: la salud
  sleep: el sueño
  money: el dinero
  caregiving: la tarea de cuidar
  loss: tu pérdida
  self: tu forma de verte
  other: el día a día
summary:
  wrote: "Escribiste {words} {when}."
emotion_name:
  happy: alegría
  calm: calma
  neutral: un ánimo estable
  tired: cansancio
  stressed: estrés
  anxious: preocupación
  sad: tristeza
  lonely: soledad
  angry: rabia
  ashamed: inseguridad
