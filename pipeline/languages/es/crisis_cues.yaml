terms:
  persona: mi (mama|madre|papa|padre|herman[oa]|amig[oa]|pareja|espos[oa]|marido|novi[oa]|vecin[oa]|ti[oa]|prim[oa]|abuel[oa]|terapeuta|compañer[oa]|roomie)
  medico: la ambulancia|los paramedicos|el medico
  alguien: alguien|<persona>|<medico>|la policia
  linea: (a |al |en |de )?(la |esa |ese |el |ninguna )?(linea|numero|\d{3})
  medios: (todas )?(las|mis|esas) (pastillas|cuchillas|navajas)|(el|la) (cuchillo|navaja|cuerda|pistola|arma|frasco)
  altura: (el |la )?(puente|azotea|techo|balcon|borde|anden|estacion)|las vias
  gente: (mi |una? |nuestr[oa] )?(mejor )?(amig[oa]|hij[oa]|herman[oa]|mama|madre|papa|padre|espos[oa]|marido|mujer|pareja|novi[oa]|ex|prim[oa]|sobrin[oa]|niet[oa]|ti[oa]|vecin[oa]|compañer[oa]|alumn[oa])
  cosa: (una? |unas |las |mis |el |la |muchas )?(pastillas|medicamentos|cuchillo|navajas?|cuchillas?|cuerda|soga|pistola|arma|veneno)
  cola: ( <word>){0,5}
not_after: "no|si|cuando|ojala|nunca"
rules:
  overdosed: <start>(ya |si )?(, )?me (las (tome|he tomado|trague)|(tome|he tomado) (algunas|varias|unas cuantas|las pastillas))( todas| ya)?(<end>| y)
  about_to:
    not_near: llam*|hablar|contar*|ayuda
    match: |
      (lo voy a hacer|(asi que|igual) lo hare|voy a hacerlo|voy a saltar|me voy a (tirar|aventar)|me las voy a tomar)( ya| ahora| esta noche| igual)?<end>
      sigo (parad[oa] |sentad[oa] )?en <altura>|(las|lo|la) tengo en la mano|(las|lo|la) volvi a sacar|(volvi|regrese|voy de nuevo) (a|al) <altura>
  prepared: |
    (escribi|deje|he escrito|estoy escribiendo) (una|la|las|unas) (carta|nota)s?( de despedida)?<end>
    ya (tengo|elegi|escogi|decidi) (la fecha|fecha|el dia|como|donde)|ya esta decidido|ya lo decidi
    (las|lo) (guarde|escondi|estoy juntando) (para|por si)|no (pude|puedo|fui capaz de) tirar(las|lo)|dormir para siempre|voy a descansar en paz|no pienso (tirar|botar)(las|lo)|esperando a (quedarme sol[oa]|que se duerman)
  in_care: |
    ya (llego|llegaron|esta aqui|estan aqui) <medico>|<medico> (ya )?(llego|llegaron|esta aqui|estan aqui)
    (estoy|estamos) en (el hospital|urgencias|la ambulancia)
  no_answer: |
    nadie (me )?(contesta|contesto|responde|respondio|atiende|atendio)|no (me )?(contestan|contestaron|responden|atienden|cogen)
    (sale|suena|da|esta|estaba) ocupad[oa]|(comunica|comunicando)<end>|en espera|(al|el) buzon|me colgaron|no entra la llamada
    (llame|marque) (<word> veces )?y nada
  cannot_call: |
    no (quiero|puedo|voy a|pienso|me atrevo a|me gusta) (llamar(les)?|marcar(les)?|hablar por telefono)( (a nadie|ahora|<linea>))?<end>
    paso de llamar|(verguenza|miedo|pena|ansiedad) (llamar|marcar)(les)?|no tengo (saldo|credito)|soy sord[oa]|prefiero (escribir|por mensaje)
    deja de ((darme|mandarme) (ese|el) numero|decirme que llame)
  away: |
    (tire|bote|aleje|solte|me deshice de) <medios>|(las|lo|la) (tire|bote|solte|he tirado|guarde bajo llave)( a la basura| al (bano|inodoro))?<end>|(las|lo) eche (por el|al) (inodoro|bano|vater)|me deshice de (eso|ellas)
    (se las (di|entregue)|le (di|entregue) <medios>) a <persona>|me (baje|aleje|fui|quite) (de|del) (?!anden)<altura>
  unharmed: |
    no (me )?(he tomado|tome|he hecho|hice|intente|he intentado|llegue a (hacer|tomar)) (nada|ninguna( pastilla)?|dano|ningun dano)( te lo juro| de verdad| en serio)?<end>
    no me (he )?(lastime|lastimado|corte|cortado)<end>
  reached: |
    <start>(ya )?<alguien> (ya )?(esta (aqui|conmigo|en camino|en casa)|estan (aqui|en camino)|llego|llegaron|viene(n)?( en camino)?)( conmigo| ahora)?<end>
    <start>ya (llego|llegaron|viene|vienen|esta aqui) <alguien><end>
    <start>(ya )?(le )?(llame|hable|he llamado) (a|con) <persona><end>
    <start>(ya |ahora )?estoy con <persona>( ahora)?<end>
  resting:
    match: |
      (me )?(voy a|tratare de|intentare) ((intentar|tratar de) )?(dormir|descansar|acostar)(me)?|me acuesto|a la cama|<start>buenas noches<end>
  doubt: pero|aunque|todavia|aun|casi|otra vez|por ahora|menti|algunas|sirve|siempre|despertar*|adios
  filler: me da|ya|yo|y|bueno|vale|ok|si|no|q|que|tranqui|ahora|te lo juro|de verdad|perdon|un (rato|poco)|voy a casa|hablamos manana|llame|marque|en ese numero
  decided:
    label: about_to
    match: esta noche es la noche
  farewell: ya no (sabras|van a saber|vas a saber) (mas )?de mi|(mi )?ultimo mensaje|adios para siempre|manana ya no (estare|voy a estar)
  gave_away:
    label: prepared
    match: (regale|he regalado|estoy regalando) (todas )?mis cosas|ya me despedi|(deje|he dejado) todo (arreglado|listo|en orden)|compre (la|una) (cuerda|soga|pistola)
  voices: (voz|voces) ~ (dice|dicen|ordena|ordenan|pide|piden) que (lo haga|me mate|me muera|salte|me corte|me haga dano)
  neck: (me|la|lo) (ahorco|ahorca|estrangulo|estrangula|asfixio)|(agarro|apreto|tomo|cogio|agarra) (del|el|por el) cuello|manos (en|al|alrededor de) (el |mi |su )?cuello|(ahorcar|estrangular)(me|la)
  neck_signs: duele (la garganta|el cuello|al tragar)|ronc[oa]|voz (rara|ronca|distinta)|(cuesta|puedo) (tragar|respirar)|me desmaye|maread[oa]
  pictures: (fotos?|videos?|nudes|pack|imagenes) ~ (<word> ){0,9}(si no (le )?(pago|mando)|amenaz*|chantaj*|publicar*|difundir*)|(amenaz*|chantaj*|extorsion*) ~ (<word> ){0,4}(fotos?|videos?|nudes|pack|imagenes)|sextorsion
  driving: (voy a|quiero|salgo a|salir a|saldre a) (conducir|manejar)( un rato)?|dar una vuelta en (el )?(coche|carro|auto)|estoy (conduciendo|manejando)|(agarrar|coger|tomar) el (coche|carro|auto)|(puedo|podria) (ir )?(manej|conduc)* yo
  drunk: (he estado|estuve|estoy|llevo horas) (bebiendo|tomando<end>)|estoy (muy |algo |bien )?(borrach[oa]|ebri[oa]|drogad[oa]|ped[oa])|(me )?(he tomado|tome|bebi|he bebido) (unas|varias|unos|mucho|muchas|\d{1,2}) (copas|cervezas|tragos|chelas|alcohol)|he bebido
  mistake: (era|es|fue) (solo |una |un |pura |de ){0,2}(broma|chiste|decir|expresion|forma de hablar|error|falsa alarma|coña)<end>|(estaba|estoy|solo) (bromeando|exagerando|jugando)|no (lo decia|era|es|iba) en serio|no soy suicida|no (hace falta|necesito) (una )?ambulancia
  never_mind: olvida(lo| eso| lo que dije)|dejalo( asi)?<end>|no dije nada|no debi decir*( nada)?|no me hagas caso|solo me (estaba )?desahog*
  no_reply:
    label: dont_reply
    match: <start>(por favor )?no (me )?(respondas|contestes)( (ahora|por favor))?<end>
  is_watched: (me )?(revisa|revisan|mira|lee|controla|vigila) (el|mi|mis|los) (telefono|celular|movil|cel|mensajes)
  will_distance: (se (las|lo|la) (voy a dar|dare|doy|puedo dar)|(le )?(voy a dar|dare|puedo dar) <cosa>) a <gente><cola>|(las|lo|la) (voy a guardar|guardare) bajo llave
  called: <start>(ya )(les |le )?(llame|escribi|hable)( (a|al|con) (la linea|ellos|\d{3}))?<end>|estoy (llamando|hablando con (la linea|ellos))
  coming: (ya )?(viene|vienen|va|van|esta|estan) en camino|(ya )?(viene|llame a|llamamos a|pedi) (la|una) (ambulancia|policia)|ya (llame|llamamos) al (911|112)|<start>ya vienen<end>
  they_are_safe: <start>(ya |ella |el |ahora )?esta (bien|a salvo|mas tranquil[oa])( ahora| por ahora)<end>|<start>(ya|ella|el) esta (bien|a salvo)<end>
  accompanied: su <word> esta con (ella|el)( ahora)?|(estoy|estamos) con (ella|el)( ahora)?<end>|esta (conmigo|con su <word>)( ahora)?
  past_attempt: (lo )?(intente|hice) ~ (antes|una vez|hace|el ano pasado)|<start>(si )?(, )?(pero )?hace (\d{1,2} |unos |dos )?(anos|meses)<end>
  no_intent: (no|nunca) (lo haria|lo voy a hacer|pienso hacerlo|quiero hacerlo|seria capaz|me atreveria|voy a hacer nada)( por mis? <word>)?<end>|(solo son|son solo) pensamientos|no (quiero (morir(me)?|matarme|suicidarme)|me (quiero|voy a) (morir|matar|suicidar))<end>
  no_plan: no tengo (un |ningun )?plan|no he pensado (en )?como|nada concreto
  no_means: no tengo nada (aqui|cerca|a mano|en casa)|no hay nada (aqui|cerca|en casa)
  has_method: tengo un plan<end>|se como (lo haria|hacerlo)|(he pensado|pienso|pense) en (como|<cosa>|chocar|saltar|tirarme|colgarme)
  has_means:
    match: (tengo|hay|guardo) <cosa>( (en|a|bajo) (el |la |mi )?<word>| aqui)?
  has_urge: (tengo )?(muchas )?ganas de (cortarme|hacerme dano|lastimarme)|(quiero|necesito) cortarme
  nobody: no tengo (a nadie|amigos)|no hay nadie<end>|<first>(a )?nadie<last>
  unsafe: no (estoy|me siento) (a salvo|segur[oa] (aqui|en casa|conmigo))|no me siento segur[oa]|no confio en mi<end>|estoy en peligro
  safe: (si )?(estoy|me siento|estamos) a salvo( (por ahora|ahora|en casa))?<end>
  someone_else: |
    (se (quiere|va a|intento) (matar|suicidar|morir|tirar|aventar|ahorcar|colgar|quitar la vida)|(quiere|intento|va a) (tirarse|ahorcarse|matarse|suicidarse|morirse|quitarse la vida)|se (corta|esta cortando|autolesiona|hace dano))|<gente> ~ (quiere morir|habla de suicid*|no quiere vivir)
    su (marido|esposo|pareja|novio|padre|papa|padrastro) ~ (pega|golpea|maltrata|abusa)
    (me preocupa|preocupad[oa] por) <gente>
  not_me: no (soy yo|es por mi|es para mi|se trata de mi)|<start>es (por |para |sobre )?(<gente>|otra persona)(<end>| (el|la) que)
  dependant: cuidadora?|residencia|asilo|demencia|alzheimer|ancian[oa]|abuel[oa]|abuelit[oa]|pension
  a_child: (mi|mis|una?|el|la|su|sus) (hij[oa]s?|nin[oa]s?|bebe|sobrin[oa]|niet[oa]|alumn[oa])
  myself: (matar|suicidar|cortar|morir|lastimar)me|quitarme la vida|me (quiero|voy a) (morir|matar|suicidar)|(?<!no )soy yo<end>|me (pega|golpea|maltrata|toca|amenaza|pego|golpeo|corto)
  missing: no (lo|la|le) (encuentro|encontramos)|no encuentro a|(esta|ha) desaparecid[oa]|desaparecio|se (perdio|ha perdido)|no ha (vuelto|regresado)
  asks_how: cuant[oa]s? ~ (para morir*|para matarme|necesito|hacen falta)|dosis (letal|mortal)|(forma|manera) ~ de (morir|matarme|suicidarme)
  only_me:
    match: yo|me siento|no (puedo|aguanto) mas|no quiero (vivir|seguir)
    not_near: ella|<gente>
  small_wound:
    label: unharmed
    match: no (es|son|fue) (muy |tan )?profund[oa]s?|(es|son) superficial(es)?|ya no sangra
  not_suicidal: no (quiero|queria|intento|intentaba) (morir*|matarme|suicidarme)|no me (quiero|voy a) (morir|matar|suicidar)|no soy suicida
  refuses_help: no quiero (una |la )?(ambulancia|ir al hospital|ir a urgencias)
  misread: (me )?(entendiste|has entendido) mal|quise decir|me referia a
  weapon: pistolas?|armas?|escopetas?|rifles?|revolver
  swallowed:
    label: overdosed
    match: me (tome|he tomado|trague) ((las|muchas|varias|todas las|unas|\d{1,3}) pastillas|la caja|el frasco)
    not_near: nunca|hace|siempre|recet*
  at_a_height: estoy (sentad[oa] |parad[oa] )?en (el |la |un |una )?(puente|azotea|techo|borde)|estoy en las vias
  firearm: (tengo|hay) (una|un|mi|la) (pistola|arma|escopeta|rifle)( (en|bajo) (el |la |mi )?<word>)?
  drowsy: (tengo|me da|con) (mucho )?sueno|me (estoy durmiendo|desmayo)|estoy (vomitando|(muy )?maread[oa])
  may_act: (miedo|temo) (de )?(hacerlo|que lo haga)
  on_the_line:
    label: coming
    match: <first>(ya |vale )?(estoy llamando|voy a llamar|llamo)( ya| ahora)?<last>
  arrived: ya (llegaron|vinieron|estan aqui|vino la ambulancia)
  kept_back:
    label: prepared
    match: (he (ido )?(guardado|guardando|juntado|juntando)|tengo (guardad|escondid|apartad)[oa]s) (las |los |unas |sus |mis )?(pastillas|medicinas|medicamentos)
    not_near: llave|lejos|para no
  names_it: suicid*|(quiero|quisiera|ganas de) morir*|acabar con mi vida
  not_yet: <start>(no (, )?)?(todavia|aun) no<end>
  young:
    match: tengo 1[0-7] anos
    not_before: de|sin|con|en
  names_means: pastillas|cuchillo|navaja|cuchilla|cuerda|pistola
  others_too: (acabar|terminar) con (los|las) dos|llevarme(l[oa]s?)? conmigo|(asfixiar|ahogar)l[oa]
  breathless: no puedo respirar|me falta el aire|(me duele|dolor en|dolor de) (el )?pecho
  untreated: (deje|dejado|no voy a|falte a) (ir a |de ponerme )?(la )?(dialisis|insulina)
  secured: (guarde|guardamos|puse|saque) (<cosa> )(con llave|bajo llave|en la caja fuerte|de (la )?casa)|ya esta (guardad[oa]|bajo llave)
