terms:
  um: ((pues|que|bueno|la verdad|la verdad es que|em|ay|ok|jaja|,) ){0,3}
rules:
  "yes":
    match: <first><um>(si|sip|claro|claro que si|creo que si|(por )?(ahora|ahorita) si|aja|por supuesto)( (puedo|tengo|lo he pensado|por favor|por ahora|estoy))?(<end>|(?= (pero|estoy|tengo|mi|me|lo|la|las|ya|hay|gracias|a|un|una|claro) ))
  "no":
    match: <first><um>(no|nop|nel|nunca|para nada|claro que no|que va|nada|ninguno)( (no|gracias|nada|puedo|quiero|tengo|hay|lo estoy|para nada))?(<end>|(?= (solo|pero|nunca|todavia) ))
  soft_no: <start><um>(no mucho|no creo|creo que no|no del todo|no realmente|(todavia|aun|ahora|ahorita|hoy|por ahora) no|mejor no|luego|mas tarde)<end>
  unsure: <first>(a veces )?lo (pienso|he pensado)<end>|<start><um>(quizas?|tal vez|talvez|puede ser|a lo mejor|mas o menos|a veces|un poco|supongo( que si)?|no (lo )?se|nose|no estoy segur[oa]|ni idea|depende|eso espero)<end>
  skipped: <first>(saltar|salta|omitir|paso|siguiente)<last>|prefiero no (decir*|responder|contestar)
  ok: <first>(vale|dale|bueno|va|de acuerdo|esta bien|listo|hecho|lo intento|lo intentare|vamos|venga|sale)<end>
  fine:
    match: (estoy|estamos|todo) bien( ahora| por ahora)?<end>
    not_after: "no"
  wavers: (si|no|salvo|bien) (, )?pero|todavia|no se hasta cuando
  today:
    match: hoy|esta (noche|tarde)|ahora|ahorita|manana|pronto|en un rato
    not_before: "no"
    not_after: "no|por"
  later: (la )?(proxima semana|semana que viene)|(el )?(proximo mes|mes que viene)|algun dia|mas adelante|despues de <word>|hoy no
  never: sin fecha|no tengo fecha
  better:
    match: (un poco |algo |mucho |estoy |me siento ){0,2}(mejor|mas tranquil[oa])<end>
    not_after: no|nada|lo|no estoy
  same: (mas o menos |sigo |todo )?igual|<first>sigo (mal|fatal)|lo mismo|no (me )?(ayudo|sirvio)
  worse: (mucho |estoy )?peor|<start>(fatal|muy mal|mal|horrible)<end>
  somebody:
    match: (mi|una?) (mejor )?(amig[oa]|herman[oa]|mama|madre|papa|padre|espos[oa]|pareja|novi[oa]|prim[oa]|ti[oa]|abuel[oa]|hij[oa]|vecin[oa]|maestr[oa]|profe)
    not_near: no|nunca|murio|dejo|lejos|otra ciudad|otro pais
  courtesy:
    label: filler
    match: jaja*|por favor|porfa|pero|la verdad|pues|por ahora|en casa|en mi cuarto
  asks: <start>((y|pero) )?(como (puedo|hago|se|le)|donde|cuanto|cual|crees que|que (pasa|significa)|sera que)
  a_yes: si|claro
  a_no: no|nunca|nada|jamas
  is_calling:
    match: (esta|estan) (llamando|marcando)( (ya|ahora|al \d{3}))?<end>
    not_after: no|nadie|me
  hedged: a veces|alguna vez|supongo|quizas?|tal vez|por encima|se me ha pasado por la cabeza
