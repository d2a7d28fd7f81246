terms:
  pide: ((me )?(puedes|podrias|podemos|puedo) |por favor |quiero |necesito |quisiera |ayudame a |(me )?ayudas a |ayudarme a |como (puedo )?|vamos a ){0,3}
  plan: (mi |el |un )?plan de (seguridad|crisis)
  cola: ( <word>){0,4}
rules:
  erase_plan:
    match: <pide>(borra|borrar|elimina|eliminar|olvida) (<plan>|mi plan<last>)
    not_after: "no"
  change_plan: <pide>(cambia|cambiar|edita|editar|actualizar) (<plan>|mi plan<last>)
  make_plan:
    match: <pide>(hacer|hagamos|hacemos|crear|armar|escribir|quiero|necesito) (un|mi) plan de (seguridad|crisis)|<first>(un )?plan de seguridad<last>
    not_after: "no"
  show_plan: <first>mi plan( de seguridad)?( por favor)?<last>|<pide>(ver|muestrame|ensename|mandame|dame|cual es) (mi plan de seguridad|mi plan<last>)
  breathing:
    match: <pide>((hacer|hagamos|hacemos|probar|dame) )?(un |algun )?ejercicios? de respiracion|respira conmigo|ayudame a respirar|respiremos
    not_near: no (me )?(sirve|ayuda|funciona)*
  grounding: <pide>(calmarme|tranquilizarme|relajarme)|(un |algun )?ejercicio para (calmarme|la ansiedad)|calmame|distraeme|tengo un ataque de (panico|ansiedad)
  delete_chat: <pide>(borro|borrar|elimino|eliminar|ocultar|oculto) (este|esta|estos|el|la|los) (chat|conversacion|mensajes)
  secret: (por favor )?no (se lo|le|les) (digas|digan|cuentes|cuenten)<cola>|(le |les |se lo )?vas a (decir|contar|avisar)<cola>|que quede entre nosotros|quien (puede leer|lee|ve|va a leer) esto|(esto )?es (confidencial|privado|anonimo)
  police: (vas|van) a (llamar|mandar) a la policia|(llamaran|mandaran) a la policia|(tengo )?miedo ~ (policia|hospital|internen|encierren)|no quiero (ir al hospital|que me (internen|encierren)|(a la )?policia)|no llames a la policia
  number: (cual (es|era)|dame|mandame|pasame) (el|ese|un) (numero|telefono)( otra vez)?|a quien (llamo|puedo llamar)
  fear: (tener )?(estos pensamientos |esto |eso )?(significa|quiere decir) que (lo )?(voy a|hare)<cola>|me (dan miedo|asustan) (estos|mis|los|esos) pensamientos
  what_now: (y )?(ahora )?que (hago|puedo hacer|debo hacer)( (ahora|esta noche|hoy))?<end>|no se que hacer|dime que hacer|como (paso|aguanto) (esta|la) noche|como (l[oae] )?(ayudo|puedo ayudarl[oae])|<first>ayudame( por favor)?<last>
  no_questions: (deja|para|basta) de (preguntar*|hacer(me)? (tantas )?preguntas|preguntas)|(no mas|demasiadas|tantas) preguntas|no quiero (responder|contestar|hablar de (eso|esto|ello))|parece un (formulario|interrogatorio)
  just_listen: escuchame tu|solo (escuchame|escucha|(quiero|necesito) (hablar|desahogarme|que me escuch*))
  overheard: me (van a|pueden|va a|puede) (oir|escuchar)|me (oyen|oirian|escucharian)|no tengo privacidad
  useless: (ya )?llame (antes|una vez|otra vez)<cola>|no me (ayudaron|sirvio|ayudo)( la (otra|ultima) vez)?|(las|esas) lineas no (sirven|ayudan)
  bye: <start>(bueno |vale |ok )?(adios|chao|chau|hasta (luego|manana|pronto)|me tengo que ir|hablamos (luego|manana)|nos vemos)<end>
  thanks: (muchas )?gracias( por (escuchar*|la ayuda|estar))?
  not_heard: (ya )?(te|le) (lo )?(dije|he dicho|acabo de decir|pregunte)|no me (estas escuchando|escuchas)
  what_means: <start>(no (te )?entiendo|que quieres decir|a que te refieres)<end>
