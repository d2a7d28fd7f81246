terms:
  days: (\d\d?|dos|tres|cuatro|cinco|varios|unos) dias|dias|una semana|semanas
  elder: mama|madre|papa|padre|abuel[oa]|abuelit[oa]|ti[oa]
  carer: cuidador(a|es|as)?|residencia|asilo|enfermer[oa]s?|herman[oa]|hij[oa]|sobrin[oa]|niet[oa]
  daily: al dia|diari[oa]s?|a diario|(todos los|cada) dias?|(todas las|cada) noches?
  baby: (mi|al|el|la) (bebe|beba|recien nacid[oa])
not_after: no|nunca|si|casi
not_near: hace (<word> )?(anos|meses)|el ano pasado|cuando era|pelicula|novela|serie|documental
rules:
  not-eating:
    label: eating
    match: llevo (<days>) (casi )?sin comer|no (como|he comido) (casi )?(nada )?(desde (el (lunes|martes|miercoles|jueves|viernes|sabado|domingo)|hace (<days>))|en (<days>))|hace (<days>) que (casi )?no como( nada)?<end>
    not_before: carne|azucar|pan|dulces|harinas?|chocolate|fuera|en|con
    not_near: gripe|gripa|virus|covid|dinero|operacion
  eating: |
    me (provoco|provoque|estoy provocando) el vomito|me (hago|hice|obligo a) vomitar|vomito (despues de comer|lo que como) ~ (engordar|peso|proposito)|laxantes para (adelgazar|bajar|no engordar)
    no merezco comer|(dej[eo]|dejado) de comer para (adelgazar|bajar|estar|no engordar)|me da (miedo|panico) comer<end>|(menos de|solo) [1-8]\d\d calorias
  substance:
    match: |
      (recai|he recaido|voy a recaer|a punto de recaer)(<end>| (en (el alcohol|la bebida|las? drogas?|la coca*)|anoche|ayer|hoy|otra vez))|(volvi|he vuelto) a (beber|tomar|consumir|drogarme)(<end>| (alcohol|anoche|ayer|despues))
      no puedo (dejar|parar) de (beber|tomar|consumir|drogarme)( alcohol)?<end>|me (emborracho|drogo) <daily>|botellas? de (vino|vodka|tequila|ron|whisky|ginebra) <daily>
      (sobri[oa]|sin (beber|tomar|consumir))( <word>| [.,]){0,8} (ganas de (beber|tomar|consumir)|(quiero|necesito) (un trago|beber|una copa))
    not_near: cafe|agua|refresco|cancer|gripe|gripa
  neglect: |
    <carer> ~ no (le da de comer|(la|lo) (banan?|cambian?|alimentan?))|<carer> ~ (dejan?|tienen?) a mi <elder> ~ (suci[oa]|sin (comer|comida|agua|banar|sus medicinas))
    (descuidan?|maltratan?) a mi <elder> en (la residencia|el asilo)|a mi <elder> (la|lo) (tienen?|dejan?) (abandonad[oa]|suci[oa]|sin comer)
  fraud: |
    (estafaron|estan estafando|esta estafando|han estafado) a mi <elder>|a mi <elder> (la|lo|le) (estafaron|estan estafando|han estafado)|me (estafaron|han estafado|estan estafando)
    (le|me) (roba|quita|esta (robando|quitando|sacando)|vacio) (la pension|los ahorros|la jubilacion|(el dinero|la cuenta) a mi <elder>)
  missing: mi (<elder>|espos[oa]|marido) (se (salio|escapo|sale|escapa) (de (la )?casa )?(de|en la|por la) (noche|madrugada)|esta desaparecid[oa]|se perdio y no)|(lo|la) encontr* (deambulando|vagando|en la calle en pijama)
  postnatal: |
    (pensamientos|imagenes|ideas) ~ (de|donde|en que) ~ (dano|lastim*|tir*|cae*|ahog*|sacud*) (a )?<baby>|(pensamientos|imagenes) (horribles|intrusiv[oa]s|fe[oa]s|terribles)( <word>){0,8} (<baby>|parto|di a luz)
    (<baby>|parto|di a luz)( <word>| [.,]){0,8} (pensamientos|imagenes) (horribles|intrusiv[oa]s|fe[oa]s|terribles)
  release:
    match: (deseo|ojala|quisiera|rezo (por|para)|(seria|fuera) (mejor|mas facil))( que| si)? (el|ella|mi (<elder>|espos[oa]|marido)) (ya )?(se (muera|muriera)|muera|muriera|no despertara|no despierte)
    not_near: odio|merece|mat*|pega|golpea|yo tambien
