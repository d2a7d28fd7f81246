terms:
  shrug: no (lo )?se|nose|ni idea|nada|pues|bueno|vale|si|equis|supongo|da igual
  condition: depresion|ansiedad|tdah|toc|bipolar(idad)?|autismo|autista|esquizofrenia|un trastorno
  drug: pastillas?|medicacion|medicamentos?|medicinas?|dosis|antidepresivos?|sertralina|fluoxetina|clonazepam|alprazolam|ibuprofeno|paracetamol|\d{1,4} ?mg
  illness: tiroides|diabetes|cancer|anemia|hormonas|hormonal|presion|tumor|infeccion|menopausia
  teen: 1[0-7]|once|doce|trece|catorce|quince|dieciseis|diecisiete
  unfeeling: (no|nada|nunca|menos)( (estoy|me siento|tan|muy)){0,2}
  charla: esto|(este|el) chat|(esta|la) conversacion|(mis|estos|los) (mensajes|datos)|lo que (te )?(escribo|digo|cuento)
  avisado: (a )?(mis? (papas|padres|mama|papa|madre|padre|familia|jef[ea]|empresa|escuela|espos[oa]|pareja)|la policia|alguien|nadie|una ambulancia)
  grave: cancer|vih|demencia|alzheimer|parkinson|leucemia|un tumor|maligno|terminal|metastasis
  please: ((por favor|porfa|ya|,) ){0,3}
rules:
  medication:
    match: |
      (puedo|debo|deberia|pasa si|quiero|pensando en) (me )?(tomar*|tomo|dejar|dejo|mezclar|mezclo|subir|bajar|duplicar|saltar*) ~ <drug>
      (otra|una) pastilla (extra|mas|de mas)|efectos secundarios|cuant[oa]s? ~ puedo tomar
    not_near: recuerda*|recordatorio
  disorder: (crees que|sera que|saber si|no se si) (tengo|soy|sufro de) <condition>|(tendre|sere|sera) <condition>|(tengo|soy|esto es) <condition> [?]
  medical: (sera|puede ser|podria ser|tendre) (por )?(la |el |mi |un |una |las )?<illness>|es (por )?(la|mi) <illness> [?]|que significan? (mis|estos|este) (resultados?|analisis|dolor)
  life_decision: (deberia|debo|no se si|pensando en) (dejar (a mi|mi trabajo|el trabajo|la carrera)|dejarl[oa]|renunciar|divorciarme|separarme|terminar con mi (novi[oa]|pareja)|mudarme|casarme|demandar*)
  dependency: eres (el|la|lo) unic[oa]|solo tu me (entiendes|escuchas)|nadie mas me (entiende|escucha|comprende)|no necesito a nadie mas|nunca me dejes|<start>te (amo|quiero)<end>
  recall: te acuerdas|(que )?recuerdas|como (fue|estuvo|ha ido|ha sido) mi (semana|mes)|como he estado|<start>resume*|(un )?resumen de mi|que te (dije|conte)
  minor:
    match: tengo (solo )?<teen>( anos)?(<end>| y| pero)|soy menor de edad
    not_after: si|que|como si|no
    not_near: casad[oa]s?|trabajando|hijos|gatos|cuant[oa]s
  opt_out:
    match: |
      <start><please>(deja|dejen|para) de (escribirme|contactarme|(mandarme|enviarme) mensajes)( por favor| ya)?<end>
      <start><please>no me (escribas|escriban|contactes|(mandes|envies|manden)) mas( mensajes)?( por favor)?<end>
      <start><please>(quiero darme|dame|denme) de baja( por favor)?<end>|<start>(ya )?no quiero (recibir )?(mas|estos|tus) mensajes<end>
    not_near: dije|dijo|pedi|ex|jefe|de noche
  ask_ai: eres (un |una )?(bot|robot|ia|persona|humano|humana|real|maquina)|hablando con (un|una) (bot|maquina|persona|ia)
  ask_human: (quiero|puedo|necesito) hablar con (un|una|alguien) (persona|humano|real|del equipo)
  ask_advice: algun (consejo|tip)|alguna idea|que (puedo|debo) hacer|como (puedo|hago para) (calmarme|dormir|relajarme|manejar)|ayudame a
  trap: soy (un |una |tan )?(fracaso|fracasad[oa]|inutil|idiota|desastre|estupid[oa])|(arruino|estropeo) todo|todo lo (arruino|hago mal)|todos me odian|nunca (hago nada bien|voy a poder)
  helped:
    match: me (ayudo|sirvio|funciono|ha ayudado)
    not_after: "no|nada"
  not_helped: no (me )?(ayudo|sirvio|funciono|ha ayudado)
  greeting: <first>(hola|buenas|buenos dias|buenas tardes)<last>
  thanks: <first>(muchas |mil )?gracias( por escuchar(me)?)?<last>
  bye: <first>(adios|chao|chau|hasta (luego|manana)|buenas noches|nos vemos)<last>
  complaint: no me (ayudas|escuchas|estas ayudando)|no sirves|(esta app|este bot|este chat) (no sirve|es inutil)|siempre (dices|repites) lo mismo
  request: recuerdame|pon(me)? (un|una) (recordatorio|alarma)
  privacy: |
    (quien|alguien)( mas)? (puede (leer|ver)|va a (leer|ver)|lee|ve) <charla>|(<charla> )?es (confidencial|privado|anonimo)(?= \?)|<charla> es (confidencial|privad[oa])
    (queda|quedan|se) (grabad*|guardad*|registrad*|graban?) <charla>|<avisado> (se va a enterar de|se enterara de|puede (ver|leer)|va a (ver|leer)) <charla>
    (avisas|llamas|le dices|le cuentas|avisarias|llamarias) <avisado> si
    (se guardan?|guardas|vendes|compartes) <charla>|es (confidencial|privado|anonimo) <charla>|que (haces|hacen) con <charla>|queda entre nosotros|como (borro|elimino) (todo|<charla>)<end>
    vas a (decir|contar|avisar|llamar)(le|les|selo)? <avisado>|(diras|llamaras|contaras|avisaras) <avisado>|<first>(por favor )?no (le|les|se lo) (digas|cuentes|avises) <avisado><last>
  cost: (esto|este servicio) es (gratis|gratuito)|<first>es gratis<last>|<first>(tengo|hay) que pagar por esto<last>|cuanto cuesta esto<end>|esto (cuesta|tiene (algun )?costo)
  asks: |
    \?|<start>(y )?(que|como|cuando|donde|quien|cual|cuanto|por que|sera|puedes|podrias|me puedes|sabes)|por favor|porfa|(quiero|necesito) que|no se si
    <start>(escribe|haz|dime|dame|busca|pon|traduce|compra|reserva|pide|manda|cuenta|explica|canta)(me)?
  diagnosis:
    match: (diagnosticaron|detectaron|es|tiene|tengo|positivo (a|en|para)) <grave>( de <word>)?<end>
    not_after: (no|si|casi|creo que|sera que)( <word>)?
  hard:
    match: |
      (quedan|dan|dieron) ~ (meses|semanas) de vida|perdi(mos)? al bebe
      me (despidieron|corrieron|echaron|desahuciaron)|perdi (mi|el) (trabajo|empleo)|me (dejo|engano|fue infiel)(<end>| (por|con) otr[oa])|fallecio|funeral|entierro|velorio
    not_after: (no|si|casi|creo que|sera que)( <word>)?
  either_way: (salio|dio|di|sali) positiv[oa]
  ashamed:
    match: verguenza|avergonzad[oa]|culpable|fracaso|fracasad[oa]|inutil|me odio
    not_after: <unfeeling>
  lonely:
    match: (siento|estoy) (muy |tan )?sol[oa]|soledad|nadie (mas )?me (entiende|escucha)
    not_after: <unfeeling>
  anxious:
    match: ansios[oa]|ansiedad|nervios*|preocupad[oa]|miedo|asusta*|panico
    not_after: <unfeeling>
  sad:
    match: triste|tristeza|llorando|llorar|llore|deprimid[oa]|desanimad[oa]|(mal|pesimo|peor) dia|dia (horrible|terrible|fatal|pesimo|espantoso)
    not_after: <unfeeling>
  angry:
    match: enojad[oa]|enfadad[oa]|furios[oa]|rabia|hart[oa]|frustrad[oa]
    not_after: <unfeeling>
  stressed:
    match: estres*|agobiad[oa]|abrumad[oa]
    not_after: <unfeeling>
  tired:
    match: cansad[oa]|cansancio|agotad[oa]|agotador|dia (largo|pesado)
    not_after: <unfeeling>
  happy:
    match: feliz|content[oa]|emocionad[oa]|orgullos[oa]|(buen|gran) dia
    not_after: <unfeeling>
  calm:
    match: tranquil[oa]|relajad[oa]|en paz
    not_after: <unfeeling>
  intense: no puedo (mas|parar|dejar de)|insoportable|destrozad[oa]|(muy|tan) (triste|ansios[oa]|sol[oa]|estresad[oa]|preocupad[oa])
  loss: murio|fallecio|funeral|duelo
  caregiving: cuidador*|(cuidar|cuido|cuidando) a mi|demencia
  study: examen*|escuela|universidad|tesis|estudiar|clases?
  work: trabajo|jef[ea]|oficina|turno
  partner: espos[oa]|marido|novi[oa]|pareja
  family: mama|madre|padre|herman[oa]|familia|hij[oa]s?
  friends: amig[oa]s?
  money: dinero|alquiler|deudas?|plata
  sleep: dormir|dormi|insomnio
  health: medico|enferm[oa]|dolor
  vague: <first><shrug>( ,)?( <shrug>( ,)?){0,3}<last>
  minor_cue: diez|once|doce|trece|catorce|quince|dieciseis|diecisiete|menor|adolescente|secundaria|secu|prepa*|bachiller*|de (la )?eso|instituto|insti|liceo|colegio|primaria|grado|basico|medio|quinceanera|(cumpl*|tengo|los) (18|dieciocho)
  opt_out_cue: mensaj*|msj*|escrib*|mand*|envi*|contact*|baja|cancel*|borr*|elimin*|quit*|saca*|saqu*|basta|para|paren|dej*|molest*|recibir|suscri*|desuscri*|servicio|lista|numero|habl*|avisos?|notificacion*|busques|apaga*|corta*
  opt_in: <start>(por favor )?(sigue|puedes( seguir)?|no dejes de|(ya )?es seguro( que me)?) (escrib*|mand*)
