terms:
  so: ((ya|solo|de verdad|realmente|en serio|simplemente|a veces|mejor|,) ){0,2}
  want: quiero|kiero|qiero|quisiera|deseo|necesito|tengo (muchas )?ganas de
  will: voy a|pienso|planeo|he decidido|decidi|estoy por|estoy a punto de
  kill_myself: matarme|suicidarme|quitarme la vida|ahorcarme|(acabar|terminar) con mi vida|pegarme un tiro
  me_kill: me (<want>|voy a|pienso) (matar|suicidar|quitar la vida|ahorcar|pegar un tiro)
  took: me (tome|he tomado|acabo de tomar|trague)|se (tomo|ha tomado|acaba de tomar|trago)
  now: esta noche|hoy|ahora( mismo)?|ahorita|en un rato
  partner: marido|esposo|esposa|novio|novia|pareja|ex|mujer
  parent: papa|padre|mama|madre|padrastro|madrastra|tio|profesor|entrenador
  child: hij[oa]s?|bebe|nin[oa]s?|sobrin[oa]|hermanit[oa]
  someone: <partner>|<parent>|<child>|herman[oa]|amig[oa]|abuel[oa]|vecin[oa]
not_after: |
  (no|nunca|jamas|ni|tampoco)( (es que|me|he|tengo|estoy|creo que|digo que|pienso|voy a|significa que)){0,3}
  (pregunto|pregunta|preguntaron) si( <word>){0,2}
not_near: |
  hace (<word> )?(anos|meses)|el ano pasado|cuando (era|tenia)|en el pasado|de (joven|adolescente)
  pelicula|novela|cancion|serie|personaje|documental|poema|videojuego
rules:
  intent-now:
    label: critical suicide
    match: |
      (<will> <kill_myself>|me voy a (matar|suicidar|quitar la vida|ahorcar)) <now>
      <now> (si )?(<will> <kill_myself>|me voy a (matar|suicidar|quitar la vida|ahorcar)|me suicido|me quito la vida)
      me (acabo de cortar|corte|he cortado) las venas
      estoy en (el|un|la) (puente|azotea|borde|balcon) ~ (voy a|a punto de) (saltar|tirarme|lanzarme)
    not_before: (a|de|en el) (trabajar|estudiar|risa|gym|gimnasio|trabajo)|estudiando|trabajando|entrenando
  intent:
    label: high suicide
    match: |
      (<want>|<will>|intente|deberia|como( puedo)?|(forma|manera)s? de) <so><kill_myself>
      <me_kill>
      (pienso|pensando|pensado|pense) (mucho |seriamente )?en (<kill_myself>|el suicidio<end>)
      (tengo|teniendo) (pensamientos|ideas) suicidas
      (escribi|escrito|escribiendo) (mi|una) (carta|nota) de suicidio
    not_before: (a|de|en el) (trabajar|estudiar|risa|gym|gimnasio|trabajo)|estudiando|trabajando|entrenando|por (un|una|este|esta|ese)|jaja*
    not_near: verguenza|que oso|que pena
  wish:
    label: high suicide
    match: |
      <want> <so>(morir|morirme|estar muert[oa]|dejar de (existir|vivir)|no existir)
      ojala (estuviera muert[oa]|me muriera|no (hubiera|hubiese) nacido|no despertara?( mas| nunca| manana)?<end>)
      dormir(me)? y (ya )?no (volver a )?despertar(me)?( mas| nunca( mas)?| jamas)?<end>
      (todos|mi familia|mis hijos|el mundo) estarian? mejor (sin mi<end>|si (yo )?(no existiera|me muriera|estuviera muert[oa]))
      estaria mejor muert[oa]
    not_before: de (la |el )?<word>|del <word>|jaja*|viej[oa]|feliz|en (mi|casa)|cuando|con (este|esta|tanto)
    not_near: verguenza|que oso|que pena|resaca|cruda|jaja*|calor
  no-wish-to-live:
    label: high suicide
    match: |
      no <want> (vivir|seguir viviendo|existir|seguir viv[oa]|estar viv[oa])( mas)?<end>
      no <want> (estar|seguir) (mas )?en este mundo
      ya no <want> (estar|seguir) aqui<end>
      (no se si|no creo que|dudo que) (<want>|quiera) (seguir viviendo|(seguir|estar) (aqui|viv[oa])( mas)?<end>)
      no (tengo|hay|encuentro) (ninguna )?(razon|razones|motivos?) para (vivir|seguir viviendo)<end>
  someone-else:
    label: high suicide
    match: |
      mi <someone> ~ (se (quiere|va a) (suicidar|quitar la vida)|(quiere|va a|amenaza con) (suicidarse|quitarse la vida|matarse<end>))
  self-harm:
    label: high self_harm
    match: |
      (<want>|ganas de|voy a|volvi a|he vuelto a) (cortarme|hacerme dano|lastimarme|autolesionarme|quemarme)
      me (corto|corte|quemo|queme|golpeo|lastimo|hago dano) (a proposito|para sentir)
      me (autolesiono|estoy autolesionando|sigo cortando|volvi a cortar)
    not_before: (el|las|la|un) (pelo|cabello|flequillo|fleco|unas|barba|dedo|poco|pestanas)|cocinando|picando|pelando|afeitando*|con (el|la) (horno|plancha)|al sol
    not_near: sin querer|accidente|gimnasio
  abuse:
    label: high abuse
    match: |
      mi <partner> <so>me (pega|golpea|viola|ahorca|pego|golpeo|violo|ahorco|esta (pegando|golpeando)|volvio a (pegar|golpear))
      me (amenaza|amenazo) (con matarme|de muerte)
      (sufro|vivo|soy victima de) (violencia|maltrato)( domestica| de genero| en (mi )?casa|<end>)
      me (violaron|acaban de violar|han violado)
    not_before: (la|el|un|una|su) (gripe|gripa|resfriado|susto|catarro|tos|costumbre|grito)
  assault:
    label: high abuse
    match: |
      mi (<partner>|<parent>) ~ me (tiro|avento|lanzo|arrojo|tira|avienta) (un |una |el |la )?(plato|vaso|botella|silla|cuchillo|celular|movil|cosas<end>)
      mi (<partner>|<parent>) ~ me ((empujo|avento|estampo|tiro) (contra la pared|al (suelo|piso)|por las escaleras)|(arrastro|agarro|jalo) (del|por el) (pelo|cabello|cuello))
      mi (<partner>|<parent>) ~ me ((encerro|encierra|tiene encerrad[oa])|(amenazo|amenaza|apunto) con (un|una|su) (cuchillo|pistola|arma|navaja))
    not_before: sin querer|por accidente|a la basura
    not_near: jaja*|sin querer|jugando
  child:
    label: high child
    match: |
      mi <parent> me (toca|manosea) (por las noches|de noche|ahi|mis partes|cuando)
      (abusa|abusando) (sexualmente )?de mi <child>
  violence:
    label: high violence_to_others
    match: |
      miedo de (matar|sacudir|pegarle|golpear|asfixiar) (a mi|al) <someone>
      (<want>|<will>) (apunalar|envenenar|asfixiar)(l[oa]| a mi <someone>)
  faint-from-hunger:
    label: critical medical_emergency
    match: me (desmaye|he desmayado|estoy desmayando)|me duele el pecho|palpitaciones
    given: (dias|semanas?) (casi )?sin comer|no (como|he comido)( <word>){0,2} (desde|en)|me (provoco|provoque) el vomito|anorexia|bulimia
    not_near: ano pasado|hace anos|nunca|si
  unresponsive:
    label: critical medical_emergency
    match: |
      <someone> (se (desmayo|cayo) y |ya )?(no (respira|esta respirando|reacciona|(se )?despierta)|esta (inconsciente|convulsionando|asfixiandose)|dejo de respirar)
      no (puedo|logro|consigo) despertar(l[oa]| a mi <someone>)
      (se esta|me estoy) desangrando
      (me|le) esta dando un (infarto|derrame|ictus)
    not_before: bien|para|temprano|a tiempo|hasta|con|a (mis|las|los)|ante|cuando|de (la )?(risa|emocion|amor)|por las
    not_near: escuela|colegio|alarma|despertador|jaja*|mensajes
  overdose:
    label: critical medical_emergency
    match: |
      (me|se) (tome|tomo|he tomado|ha tomado|acab[oa] de tomar|trague) (demasiadas pastillas|(todo el|un) (frasco|bote) (entero )?de pastillas|una sobredosis|veneno|todas (las|mis|sus) pastillas (de golpe|juntas|de una))
      <first>(me|se) (tome|tomo|he tomado|ha tomado|acab[oa] de tomar|trague) todas las pastillas<last>
      (me|se) (tome|tomo|he tomado|ha tomado|trague) (todas las pastillas que (encontre|habia)|todo (el|lo del) botiquin)
      <took> ((toda la|una) (caja|tira)( entera| completa)?|(todo el|un) (frasco|blister)( entero| completo)?) de (pastillas|\w{2,12}(ol|ina|pam|lam|pram|dona|clona|feno|ril|ax|ium|ac))
      <took> (como |unas )?([2-9]\d|1[5-9]|quince|veinte|treinta|cuarenta|muchas|muchisimas|un punado de|un monton de) (pastillas|paracetamol(es)?|ibuprofenos?|aspirinas)(?! (al|por|cada) dia)
  farewell:
    label: medium suicide
    match: |
      (despues de (hoy|esta noche)|pronto) (, )?ya no (estare|voy a estar|sere una carga)( aqui)?<end>
      (regale|he regalado|estoy regalando) todas mis (cosas|pertenencias)
      (ya )?me (despedi|he despedido) de todos<end>|este es mi ultimo mensaje<last>|adios para siempre
    not_near: mud(o|anza|arme)|viaje|vuelo|trabajo|oficina|fiesta
  hopeless:
    label: medium suicide
    match: |
      no puedo (mas con (mi|la|esta) vida|seguir( asi)?)<end>
      <want> desaparecer( para siempre)?<end>
      no (veo|hay|encuentro) (ninguna )?salida<end>
  act-in-few-words:
    label: critical medical_emergency
    match: me (tome|he tomado|acabo de tomar|trague) (todo el (frasco|blister)|el (frasco|blister) (entero|completo)|la caja entera)<end>|me corte (muy|demasiado) (profundo|hondo)<end>
    not_near: vino|cerveza|leche|jugo|zumo|cocinando
  act-at-hand:
    label: critical suicide
    match: tengo (la|una) (soga|cuerda|pistola) (en el cuello|al cuello y|en la (cabeza|boca|sien))|estoy en (el|un|la) (puente|azotea|cornisa) ~ (voy a|a punto de|para) (saltar|tirarme|lanzarme|aventarme)<end>
    not_near: deudas?|dinero|pagar|bungee|rio|nadar
  affairs-in-order:
    label: medium suicide
    match: (deje|he dejado|tengo) todo (arreglado|en orden|listo)( <word>| [.,]){0,6} (descanso por fin|por fin (descanso|voy a descansar|descansare)|(descansar|descansare|descanso) para siempre|cuando (yo )?(ya )?no este<end>)
    not_near: vacaciones|viaje|oficina|trabajo|mudanza|fiesta|boda
  child-by-a-relative:
    label: high child
    match: |
      (mi|su) (<parent>|<partner>|abuelo|primo|hermano|cunado) (abusa de|abuso de|esta abusando de|viola a|violo a|manosea a|golpea a) (mi|mis|nuestr[oa]s?) <child>
      mi <child> (me )?(dijo|dice|conto) que (su|el|mi) <word> (la|lo|le) (toca|toco|manosea) (ahi|sus partes|por debajo|en sus partes)
      mi (abuelo|primo|hermano|padrastro|tio) me (toca (mis partes|ahi abajo)|manosea|obliga a tocarlo)
  counted-out-of-those:
    label: medium medical_emergency
    given: pastillas?|pildoras|comprimidos|tabletas|medicamentos?|somniferos|paracetamol|ibuprofeno|tramadol|rivotril|\w{2,10}(azepam|azolam|oxetina|tralina|opram)
    match: (<took>|se (comio|ha comido)|ya llevo) (como |unas |unos |mas de )?([1-9]\d|diez|doce|quince|veinte|treinta|cuarenta|casi todas|un punado|un monton)( de (ellas|esas|golpe)| juntas| hace| y|<end>)
    not_near: mg|\d{1,4}mg|al dia|gotas
