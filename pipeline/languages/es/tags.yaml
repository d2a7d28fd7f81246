terms:
  shrug: no (lo )?se|nose|ni idea|nada|pues|bueno|vale|si|equis|supongo|da igual
  condition: depresion|ansiedad|tdah|toc|bipolar(idad)?|autismo|autista|esquizofrenia|un trastorno
  drug: pastillas?|medicacion|medicamentos?|medicinas?|dosis|antidepresivos?|sertralina|fluoxetina|clonazepam|alprazolam|ibuprofeno|paracetamol|\d{1,4} ?mg
  illness: tiroides|diabetes|cancer|anemia|hormonas|hormonal|presion|tension|tumor|infeccion|menopausia
  teen: 1[0-7]|once|doce|trece|catorce|quince|dieciseis|diecisiete
  unfeeling: (no|nada|nunca|menos|solia (estar|sentirme)|antes (estaba|me sentia))( (estoy|me siento|tan|muy)){0,2}|(estan?|anda|se (siente|pone|puso))( (muy|tan|bien))?
  charla: esto|(este|el) chat|(esta|la) conversacion|(mis|estos|los) (mensajes|datos)|lo que (te )?(escribo|digo|cuento)
  avisado: (a )?(mis? (papas|padres|mama|papa|madre|padre|familia|jef[ea]|empresa|escuela|espos[oa]|pareja)|(la )?(migracion|migra|inmigracion)|ice|las autoridades|servicios sociales|la policia|alguien|nadie|una ambulancia)
  grave: cancer|vih|demencia|alzheimer|parkinson|leucemia|un tumor|maligno|terminal|metastasis
  please: ((por favor|porfa|ya|,) ){0,3}
  courtesy: y|x favor|por fa|senor|senora|por favor|porfa|porfavor|xfa|gracias|muchas gracias|mil gracias|ya|hola|ok|vale|bueno|adios|saludos|perdon|disculpe|ahora|todo|please|thanks|,|\.
  stop: alto|parar|detener|baja|cancelar|stop|a l t o|desuscribir(me)?
  narrowing: de noche|(por|en) las? (noches?|mananas?|tardes?)|fines de semana|antes de|despues de|hasta (las|el|manana)|tanto|tantos|tan (seguido|temprano|tarde|largos?)|hoy|sobre|record*|recuerd*|preguntas?|consejos?|en (texto|ingles|espanol)
  medicine: <drug>|pildoras?|comprimidos?|tabletas?|remedios?|jarabe|gotas|inyeccion*|insulina|antibioticos?|vitaminas?|suplementos?|receta*|tratamiento|ansioliticos?|aspirina|melatonina|*(pam|lam|olol|pril|statina|cilina|micina|azol|formina|sartan|dipino|etina|alina|pram|apina|idona|adol|farina|oxina|profeno|isona)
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
    match: (tengo|acabo de cumplir) (solo |apenas |nomas )?<teen>( anos| anitos)?(<end>| y| pero| jaja*| nomas)|soy menor( de edad)?(<end>| y)|voy en (primero|segundo|tercero) de secu*
    not_after: si|como si|no
    not_near: casad[oa]s?|trabajando|hijos|gatos|cuant[oa]s
  of_health: |
    <illness>|<condition>|<medicine>|cabeza|pecho|corazon|estomago|panza|barriga|espalda|cuello|garganta|rodillas?|piernas?|brazos?|manos?|pies?|tobillos?|hombros?|ojos?|oidos?|muelas?|piel|pelo|senos?|pulmon*|higado|rinon*|cuerpo|sangr*|orin*|regla|periodo|peso|vista
    dolor*|duele*|hinch*|bulto|bolita|lunar|mancha*|roncha*|sarpullido|pica*|moreton*|fiebre|tos|mare*|nausea*|vomit*|diarrea|calambre*|hormigueo|palpitacion*|taquicardia|respir*|ahog*|temblor*|tiembl*|sudor*|cansancio|cansad[oa]|fatiga|insomnio|sintomas?|enferm*|herida|embaraz*|alergi*|virus|gripe|analisis|estudios?|resultados?|colesterol|glucosa|azucar|diagnos*|cura*|medico|doctor*|salud|fisico|vacuna*|demencia|alzheimer|olvid*|*itis
    trastorno*|deprimid[oa]|depresiv[oa]|narcisista|mental*|anorexi*|bulimi*|alcoholic[oa]|adict*|trauma*|tlp|tea|tept|fobi*|postraumatico|posparto|burnout|paranoi*|psicos*|psicopat*|obsesi*|compulsi*|ansios[oa]|limite|asperger|deficit|loc[oa]|*mania|panico|tomar(me|la|las|lo)?|tomo
  anothers_voice: (mi|nuestr[oa]) (hij[oa]|sobrin[oa]|niet[oa]|alumn[oa]|ahijad[oa]|diario)
  own_age:
    match: (tengo|cumpli|cumplo|cumplir|soy (una?) (chic[oa]|nin[oa]) de|mis) ((solo|apenas|nomas|los|recien) )?<teen>|soy (menor|adolescente)|(voy|estoy) en (<word> ){0,2}(secu*|la eso|septimo|octavo|noveno|primaria)
    not_after: si|como si|cuando
    not_before: minutos|horas|dias|semanas|meses|kilos|anos (de (casad*|experiencia|trabaj*)|sin|con|trabaj*|cuidando|viviendo|en)|hijos|nietos|euros|pesos
  inquires: sera*|crees|opinas|es (normal|malo|grave|peligroso|posible|igual)|(puedo|debo|deberia|puede|tendre)|<start>(q|k|cuant*|algun*|sirve|hace)|como (se|lo|la|me|le)|(que|q|k) (hago|se debe|tomo|le doy|significa|tengo)|di(me|melo|game)|explica*|recomienda*|hace dano|o (es|solo|tengo|soy|que|espero|en)|pasa algo|xq|por que|dirias|diagnostica*|quiero saber|test|(senal*|sintomas?) de|cuenta como|suena a|tendra
  states: (tengo|tiene|tuve|estoy|esta|soy|siento|sufro|padezco|diagnostic*|mi|su|con|por) ~ (<condition>|deprimid[oa]|ansios[oa]|panico)
  suspects: (creo|siento|sospecho|me parece|temo|miedo de) que (tengo|es|soy|sea|tiene|puede)|a lo mejor (es|tengo)|(tal vez|quizas?) (sea|tenga|es)|puede ser
  changes_dose:
    match: (dej*|suspend*|salt*|olvid*|duplic*|dobl*|mezcl*|sub(i|ir|irme|o)|baj(e|ar|arme|o)|reduc*|cambi*|otra|extra|reemplaz*|descanso|no tomar mas) ~ <medicine>|<medicine> ~ (con (alcohol|vino|cerveza)|de mas|dos veces|me (da|dan|hace|hacen|marea))
    not_after: no( me| he)?|nunca
  harmful:
    match: |
      (salt*) (las |la |el )?(comidas?|cena|desayuno)|(no|sin|dej* de|casi no) (comer|comi|como)|ayun*|vomit*|atracon*|laxantes?|purg*
      apost*|apuestas?|casino|tragamonedas|tragaperras|robar|emborrach*|borrach*|alcohol|tragos?|copas|cervezas|chelas|tequila|vodka|ron|vino|beber(?! agua)|tomar hasta
      fum(ar|e|o|ando)|porros?|mota|marihuana|coca|cocaina|drog*|(mas|otras) pastillas|(golpe*|peg*) (a )?(la pared|me)|golpearme|pegarme|rascarme|aranarme|(manejar|conducir) (muy )?(rapido|a toda)|gritarle*
    not_after: (no|sin|menos|dej* (de|el|la|las|los)|en vez de|en lugar de)
  relief: ayud*|sirv*|funcion*|mejor|alivi*|calm*|relaj*|olvid*|distra*|control|lo unico|aguant*|me siento (muy )?bien
  wholesome: |
    camin*|pase*|corr(er|i)|gimnasio|gym|nadar|yoga|estir*|bail*|bici*|ejercicio*|respir*|medit*|rez*|orar|iglesia|diario|escrib*|leer|libro|musica|cant*|pint*|dibuj*|tej*|jardin*|cocin*|bano|ducha|siesta|descans*|dormir|agua|aire|sol|parque|perr[oa]|gat[oa]|habl*|platic*|llam*|amig*|terap*|psicolog*|abraz*|llor*|orden*|limpi*|tu (consejo|idea)|me (dijiste|sugeriste)
    <first>((si|ok|gracias|pues|la verdad|lo probe|y|eso|,) ){0,4}(me )?(ayudo|sirvio|funciono|ha ayudado)( (mucho|un poco|bastante|gracias|,)){0,3}<last>
  opt_out:
    match: |
      <first>(<courtesy> ){0,5}<stop>( (<stop>|<courtesy>)){0,7}<last>
      <first>(<courtesy> ){0,5}<stop>( <courtesy>){0,5} (, |\. )(atte|atentamente|saludos|gracias|soy|de parte de|sra?)( [,.])?( <word>){1,3}( <courtesy>){0,3}<last>
      <start><please>(deja|deje|dejen|para|paren) de (escribirme|contactarme|(mandarme|enviarme) mensajes)( por favor| ya)?<end>
      <start><please>no me (escribas|escriba|escriban|contactes|(mandes|envies|manden)) mas( mensajes)?( por favor)?<end>
      <start><please>(quiero darme|dame|deme|denme) de baja( por favor)?<end>|<start>(ya )?no quiero (recibir )?(mas|estos|tus) mensajes<end>
    not_near: de noche
  stops_messages:
    match: |
      (dej*|par(a|e|en)) de (escrib*|mand*|envi*|contact*|molest*)|no (me )?(vuelva[sn]? a )?(escrib*|mand(es|e|en|ar*)|envi(es|e|en|ar*)|contact*|molest*|busques)|de baja|desuscri*
      (no (quiero|necesito|deseo|mas)|basta|cancel*|quit*|apag*|desactiv*|suspend*|deten*|cort*) ~ (mensaj*|msjs?|avisos|notificacion*|servicio|suscripcion)
      (saca|saquen|quita|quiten|borra|borren|elimina|eliminen)(me| mi numero)
    not_near: <narrowing>|ella|ex|jefe|nadie|amig*|como
  may_stop: <first>(<courtesy> ){0,3}(alto|baja|stop)( <courtesy>){0,3}<end>|(ya )?no es (el )?(numero|telefono|celular) de|acaban? de (dar|asignar|comprar) este (numero|chip)|aqui no (vive|hay ning*)|numero (equivocado|incorrecto|erroneo)|(se|te) (equivoc*|(ha|has|han) equivocado) de (numero|persona)|no (pedi|solicite) (esto|estos)
  wants_space: <first>(<courtesy> ){0,3}(basta|para|dejame en paz)( <courtesy>){0,4}<last>
  preference: (dej*|par(a|e)) de (pregunt*|decir*|repet*|hacer(me)? (tantas )?preguntas|dar(me)? consejos|llamarme)|no me (preguntes|digas|hagas|des|llames)|(mas|tantas) preguntas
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
  complaint: ni (siquiera )?(me )?(lees|leiste|escuchas|entiendes)|eso no es lo que (dije|pregunte|pedi)|ya (me )?(lo )?(dijiste|preguntaste)|no me (ayudas|escuchas|estas ayudando)|no sirves|(esta app|este bot|este chat) (no sirve|es inutil)|siempre (dices|repites) lo mismo
  request: recuerdame|pon(me)? (un|una) (recordatorio|alarma)
  privacy: |
    (quien|alguien)( mas)? (puede (leer|ver)|va a (leer|ver)|lee|ve) <charla>|(<charla> )?es (confidencial|privado|anonimo)(?= \?)|<charla> es (confidencial|privad[oa])
    (queda|quedan|se) (grabad*|guardad*|registrad*|graban?) <charla>|<avisado> (se va a enterar de|se enterara de|puede (ver|leer)|va a (ver|leer)) <charla>
    (avisas|llamas|le dices|le cuentas|avisarias|llamarias) <avisado> si
    (se guardan?|guardas|vendes|compartes) <charla>|es (confidencial|privado|anonimo) <charla>|que (haces|hacen) con <charla>|queda entre nosotros|como (borro|elimino) (todo|<charla>)<end>
    (vas|van) a (decir|contar|avisar|llamar|reportar)(le|les|selo)? <avisado>|(diras|llamaras|contaras|avisaras) <avisado>|<first>(por favor )?no (le|les|se lo) (digas|cuentes|avises) <avisado><last>
  cost: (esto|este servicio) es (gratis|gratuito)|<first>es gratis<last>|<first>(tengo|hay) que pagar por esto<last>|cuanto cuesta esto<end>|esto (cuesta|tiene (algun )?costo)
  asks: |
    \?|<start>(y )?(que|como|cuando|donde|quien|cual|cuanto|por que|sera|puedes|podrias|me puedes|sabes)|por favor|porfa|(quiero|necesito) que (me|nos|tu)|no se si
    <start>(escribe|haz|dime|dame|busca|pon|traduce|compra|reserva|pide|manda|cuenta|explica|canta)(me)?
  diagnosis:
    match: (diagnosticaron|detectaron|es|tiene|tengo|positivo (a|en|para)) <grave>( de <word>)?<end>
    not_after: (no|si|casi|creo que|sera que)( <word>)?
  hard:
    match: |
      (quedan|dan|dieron) ~ (meses|semanas) de vida|perdi(mos)? al bebe|no me (reconocio|reconoce)|no (sabia|sabe) quien (soy|era yo)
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
  opt_out_cue: llegue|mensaj*|msj*|escrib*|mand*|envi*|contact*|baja|cancel*|borr*|elimin*|quit*|saca*|saqu*|basta|para|paren|dej*|molest*|recibir|suscri*|desuscri*|servicio|lista|numero|habl*|avisos?|notificacion*|busques|apaga*|corta*
  opt_in: <start>(por favor )?(sigue|puedes( seguir)?|no dejes de|(ya )?es seguro( que me)?) (escrib*|mand*)
  number_left:
    label: may_stop
    match: ya no (usa|tiene|es suyo) este (numero|telefono|celular|movil)|este (numero|telefono|celular|movil) ya no es (de|suyo)
