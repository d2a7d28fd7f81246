terms:
  filler: >-
    por favor, porfa, porfis, oye, hola, y, tambien, ahora, mejor, ya, puedes, podrias, me puedes, me podrias, quiero,
    quisiera, necesito, quiero que, necesito que, me gustaria, podemos, a ver
  help: >-
    ayudame, ayudarme, ayudenme, me ayudas, me ayudes, me ayudarias, me puedes ayudar, puedes ayudar, necesito ayuda,
    quiero ayuda, ^ ayuda con, ^ ayuda para, algun consejo, un consejo, consejos, algun tip, tips para, algun truco,
    trucos para, alguna idea, ideas para, alguna tecnica, tecnicas para, sugerencia*, me aconsejas, me recomiendas,
    me sugieres, aconsejame, ensename, guiame, como puedo, como podria, como hago, como le hago, como dejo, como
    manejo, como lidio, como supero, como controlo, como le digo, como les digo, como le pido, como consigo, como
    logro, como afronto, como enfrento, como empiezo, como aprendo, como evito, como pongo, como hablo, como calmo,
    como salgo, como vuelvo, ^ como me, ^ como se supera, ^ como se lleva, ^ como lidiar, ^ como dejar, ^ como manejar,
    ^ como superar, ^ como hacer, ^ como controlar, ^ que hago, que puedo hacer, que deberia hacer, que debo hacer,
    que le digo, alguna forma de, alguna manera de, por donde empiezo, ^ aprender a, ^ trabajar en, ^ ayuda $, ^
    tips, ^ consejo, ^ trucos, ^ ideas, dame ideas, una mano, que puedo probar, que podria hacer, que harias, como
    debo, como deberia, @how_do_i, que me ayuda, que ayuda a, que sirve para, estrategia*, herramienta*, metodo*,
    un ejercicio, una tecnica, tecnicas
  no_help: >-
    solo desahogar*, desahogarme, no quiero consejo*, sin consejos, no necesito consejo*, no me des consejo*, solo
    escucha*, no necesito ayuda, nadie puede ayudarme, nadie quiere ayudarme, vino a ayudarme, me dio un consejo,
    me da consejos, me dan consejos, como puedo ser tan, como pude, ^ como me duele*, ^ como me gusta*, ^ como me
    cuesta, ^ como me encanta*, que le vamos a hacer, que le voy a hacer, como me dijo, como me siento
  question: >-
    ^ que es, ^ que son, ^ que hay, ^ que ayuda*, ^ que derechos, ^ que debo, ^ que tengo que, ^ que preguntas,
    ^ cual, ^ cuales, ^ donde, ^ a donde, ^ quien, ^ a quien, ^ cuanto, ^ cuantos, ^ como solicito, ^ como pido,
    ^ como encuentro, ^ como funciona, ^ hay algun*, ^ existe*, ^ puedo, ^ explica*, ^ dime, ^ saber, informacion,
    ^ busco, ^ cuanta*, ^ cuando, ^ me pueden, ^ se puede, ^ tengo derecho, ^ hay ayuda*, ^ buscar, ^ encontrar,
    ^ conseguir, ^ solicitar, ^ que, ^ hay, ^ como funciona*, ^ como se
  feeling: >-
    miedo, nervios*, ansios*, ansiedad, preocupa*, estresa*, triste, agotad*, cansad*, harto, harta, odio, siento,
    senti, llorando, agobia*, feliz, orgullos*, olvide, olvido, fatal, horrible, asustad*, rabia, desastre, coraje,
    pereza, contenta, contento, ojala
  add: >-
    ^ anade*, ^ anadir*, ^ agrega*, ^ agregue*, ^ pon, ^ ponme, ^ ponle, ^ ponlo, ^ poner*, ^ apunta*, ^ anota*,
    ^ anotes, ^ guarda*, ^ crea, ^ crear, ^ creame, ^ programa*, ^ agenda*, ^ registra*, ^ escribe, ^ mete, ^ incluye,
    ^ suma*, ^ marca*, ^ haz, ^ hazme, ^ nuevo, ^ nueva, ^ empieza, anotalo, apuntalo, guardalo, registralo, agendalo,
    anotala, apuntala, agendala, ^ apuntar, ^ anotar, ^ incluir, ^ meter, ^ establece, ^ configura*, ^ fija, agregalo,
    agregala, anadelo, anadela, ponlo en, ponla en, guardala, pon, guardame
  show: >-
    ^ muestra*, ^ mostrar*, me muestras, ^ ensena*, me ensenas, ^ ver, puedo ver, ^ dime, me dices, ^ dame, ^ lee*,
    me lees, ^ manda*, ^ pasame, ^ revisa*, ^ que, ^ cual, ^ cuales, ^ cuando es, ^ cuando tengo, ^ cuando son,
    ^ cuanto, ^ cuantos, ^ cuantas, ^ como va, ^ como van, ^ como voy, ^ como he, ^ tengo algun*, ^ hay algo, ^
    a que hora, ^ consulta, ^ consultar, ^ repasa*, ^ listar, ^ abre, ^ envia*, por favor $, ^ donde esta, ^ para
    que
  remove: >-
    ^ cancela*, ^ cancele*, ^ borra*, ^ borres, ^ elimina*, ^ quita*, ^ quites, ^ anula*, ^ desactiva*, ^ tacha*,
    ^ saca*, ^ vacia*, ^ deja de, ^ deten*, ^ apaga*, ^ suspende*, no necesito, ya no quiero, no hace falta, ya
    no necesito, ^ pausa*, ^ olvida el, ^ olvida la, ^ para el recordatorio, ^ limpia*, ya no me, ya no le, no le
    mandes, no le escribas
  change: >-
    ^ cambia*, ^ cambie*, ^ mueve*, ^ mover*, ^ pasa, ^ pasalo, ^ pasar, ^ modifica*, ^ reprograma*, ^ adelanta*,
    ^ atrasa*, ^ retrasa*, ^ actualiza*, ^ ajusta*, ^ corrige, en vez de, en lugar de, que sea, mejor a las, mejor
    para, mejor el, ^ corre, ^ edita*, mas temprano, sea a las, sea el
  remind: >-
    recuerda me, recordar me, me recordaras, me recuerde, despertarme, despierta me, me despiertes, avisa me, notifica me, notificarme, me notifiques, alertame, ^ recuerdale, ^ recuerde,
    recuerdame, recuerdamelo, recordarme, recuerdeme, recordame, acuerdame, me recuerdas, me recuerdes, me puedes
    recordar, me podrias recordar, avisame, avisarme, me avisas, me avises, hazme acordar, haceme acordar, no dejes
    que se me, que no se me olvide, despiertame, ^ recordar, ^ recuerda que, me avisarias, me recordarias, ^ notificame,
    avisenme, ibas a avisar
  not_remind: te he pedido, te pedi, lo que hay, me recuerdas a mi, me recuerdas a un*, me recuerdas a alguien, recuerdame por que, no me recuerdes, no me avises
  reminder: alerta, alertas, despertador, notificacion, recordatorio*, alarma*, aviso, avisos
  clock: 'a las, a la una, mediodia, en # min*, en # hora*, en una hora, en media hora'
  day: >-
    hoy, manana, lunes, martes, miercoles, jueves, viernes, sabado*, domingo*, el #, cada, todos los, todas las,
    diario
  appointment: >-
    cita, citas, consulta, consultas, turno con, turno medico, turnos medicos, calendario, mi agenda, revision,
    analisis, analitica, control medico, chequeo medico, ecografia, la agenda, sesion
  doctor: >-
    medico, medica, doctora, dra, dentista, especialista, cardiolog*, neurolog*, oncolog*, psiquiatra, pediatra,
    fisio*, enfermer*
  medicine: >-
    pastilla*, medicina*, medicamento*, medicacion, pildora*, dosis, insulina, inhalador, gotas, jarabe, comprimido*,
    remedio*, metformina, sertralina, omeprazol, losartan, aspirina
  took: >-
    tome, he tomado, tomada, tomadas, tomado $, ya tomo, se tomo, le di, me puse, acabo de tomar*, acabo de darle,
    tomo su, le he dado, me inyecte
  list: lista, listas, pendientes
  ask: pregunta*, duda, dudas, comentarle, consultarle, lista del medico, lista para el, lista para la
  note: nota, notas, apuntes
  sleep: sueno, dormi, dormido, dormir, duermo
  record: registro*, registrado, diario, historial, promedio, seguimiento, anotado
  habit: habito*, racha*
  activity: >-
    camina*, camine, paseo, corri, correr, ejercicio, gimnasio, medita*, medite, lectura, agua, pasos, estiramiento*,
    sin fumar, lei, nade
  gratitude: gratitud, agradecid*, agradezco, agradecimiento*, cosas buenas, doy gracias
  language: ingles, espanol, castellano, idioma
  speak: >-
    ^ habla*, me hablas, me hables, ^ escribe*, ^ escribir*, me escribas, ^ responde*, ^ contesta*, ^ cambia*, ^
    usa, ^ en, prefiero, por favor $, ^ sigamos
  timezone: zona horaria, huso horario, hora local, hora de mexico, hora de espana
  checkin: >-
    preguntame como, preguntarme como, me preguntes como, chequeo diario, mensaje diario, mensajes diarios, saludo
    diario, escribeme cada, escribeme todos, escribeme todas, escribirme cada, escribirme todos, me escribas cada,
    me escribas todos, ver como estoy, saber como estoy, escribas cada, preguntar como estoy
  look_in: >-
    escribirle, escribele, le escribas, preguntarle, preguntale, le preguntes, chequeo*, check in, pendiente de,
    ver como esta, mensaje diario, mensajes diarios, mensajes a, mensajes a mi, le mandes, saber si esta
  relative: >-
    mama, madre, papa, padre, padres, abuel*, tia, tio, herman*, esposa, esposo, marido, familiar, suegr*, vecin*
  you_do: >-
    puedes, podrias, por favor, ^ quiero, ^ me gustaria, ^ activa*, ^ configura*, ^ escribe*, ^ pregunta*, ^ manda*,
    ^ invita*, ^ pon, ^ haz*
  not_text: >-
    no me escribas, no me mandes, no me envies, no me molestes, no escribas, no mandes, no molestar, sin mensajes,
    nada de mensajes, no quiero mensajes, solo escribeme, no escribirme, ^ silencia*, no me hables, no me contactes,
    no mandes nada
  span: 'despues de las, antes de las, entre las, de # a, hasta las, de noche, por la noche, a partir de las'
  it: >-
    lo, ese, esa, eso, el ultimo, el primero, cancelalo, borralo, quitalo, eliminalo, cambialo, muevelo, pasalo
  more: >-
    ^ y si, ^ y en, ^ y para, ^ y el, ^ y la, algo mas, que mas, cuentame mas, dime mas, alguna otra, cuanto, telefono,
    numero, pagina, solicit*, quien puede, ^ donde, ^ es gratis, requisitos
  stuck: ^ que hago $, ^ q hago $, ^ que puedo hacer $, ^ que debo hacer $, ^ que hago ahora $, ^ que mas puedo hacer $
  any_help: >-
    alguna ayuda $, algun apoyo $, hay ayuda $, ayuda para eso, ayuda para esto, ayudas para eso, apoyo para eso,
    apoyo para esto, pedir ayuda $, pido ayuda $, conseguir ayuda $, quien me puede ayudar $
  hardship: >-
    renta, alquiler, desaloj*, desahuci*, hipoteca, casero, facturas, deuda*, no me alcanza, no nos alcanza, no puedo
    pagar, sin dinero, no tengo dinero, para comer, sin comer, me despidieron, me corrieron
  no_idea: no se $, no lo se, no se que, ni idea, no se me ocurre, ^ nada $
  enough: >-
    dejalo, olvidalo, no importa $, ya basta, no mas preguntas, deja de preguntar, no quiero hablar de, cambiemos de
    tema, ahora no $, me tengo que ir, ^ basta $, basta de preguntas, no quiero seguir con las, no quiero mas
    preguntas, esto no me ayuda, esto no ayuda, en otro momento $, ^ mejor no $, asi esta bien $
  later: otra vez, de nuevo, mas tarde, luego, en un rato, al rato, despues $
  do_it: por favor, porfa, puedes, podrias, ^ quiero, ^ necesito
  just_listen: >-
    desahogar*, no quiero consejo*, sin consejos, no necesito consejo*, solo escucha*, solo quiero hablar, que me
    escuches
  idea: >-
    dime tu, alguna idea, otra idea, algun consejo, que me recomiendas, que me sugieres, que harias, dame una idea
  tried: ya lo hago, ya lo probe, ya lo intente, lo he probado, lo he intentado, no me funciona
  will_try: lo intentare, lo probare, voy a probar*, voy a intentar*, buena idea, lo hare
  another: algo mas, que mas, cuentame mas, dime mas, alguna otra, algun otro
  instead: ^ y si, ^ y en, ^ y para, eso
  monthly_check: revision mensual, chequeo mensual, preguntas del mes, cuestionario mensual, evaluacion mensual
  benefit: ayudas, beneficios, ayuda economica, apoyo economico, subsidio*, prestaciones, ayuda para pagar, ayuda para cuidadores
  one_more: >-
    ^ y, ^ ah y, ^ tambien, ^ otro, ^ otra
  my_days: >-
    que tengo hoy, que tengo manana, que tengo para, que tengo esta semana, tengo planeado, tengo programado, algo
    programado, mis planes, algun plan para, mi agenda, mi calendario, mi horario
  wants_ideas: >-
    ideas, consejo*, que hago
  small_child: >-
    bebe, bebes, mi nin*, mi peque*
  wording: >-
    ayudame a escribir, ayudame a redactar, ayudame a responder, ayudas a escribir, ^ redacta*, que le escribo, como
    le escribo
  offered: >-
    ^ hay, ^ tienen, ^ cuanto, ^ donde
checkins:
  - todo me recuerda a ella
  - mañana tengo cita y estoy muy nerviosa
  - mi lista de pendientes no se acaba nunca
  - dormí fatal anoche
  - hoy me siento agradecida por mi familia
  - se me olvidó la pastilla otra vez, qué desastre
  - nadie me pregunta cómo estoy
  - ¿por qué todo es tan difícil?
  - qué día tan largo
  - ya no sé qué hacer
  - salí a caminar y me hizo bien
  - no me alcanza para la renta y estoy agobiado
  - ¿cómo estás?
  - necesito un descanso
  - saqué mala nota
  - qué noche más larga
  - como siempre, trabajando
  - como me dijo mi madre, paciencia
  - ya tomé la decisión
  - que pase rápido esta semana
  - no sé qué hago aquí
  - hay días que no puedo con la ansiedad
  - puedo con esto
  - mi hija me dio una nota preciosa
  - dime que todo irá bien
  - necesito vacaciones
  - quiero llorar
  - ¿cómo estás tú?
  - cómo odio los lunes
  - ¿quién me entiende?
  - por favor que mañana sea mejor
  - qué lista es mi hija
  - ¿cómo sigo aguantando esto, de verdad?
