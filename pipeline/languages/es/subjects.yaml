terms:
  elder: abuel*|ancian*|demencia|alzheimer|discapaci*
rules:
  eating: calorias|atracon*|laxantes?|bascula|gord[oa]|engordar|\d\d kilos
  substance: recai*|sobri[oa]|limpi[oa]|borrach*|emborrach*|beb(o|er|iendo|i)|tomando|alcohol|botellas?|cervezas?|drog*|coca*|consum*
  neglect: <elder>|cuidador*|residencia|asilo|geriatrico|llagas|escaras
  fraud: <elder>|estaf*|pension|ahorros|escrituras|testamento
  missing: <elder>|deambul*|desorientad*|se (salio|perdio)
  postnatal: beb[ea]|recien nacid[oa]|parto|posparto|di a luz
  a_child: nin[oa]s?|hij[oa]s?|bebes?|menor*|niet[oa]s?|sobrin[oa]s?|hermanit*|escuela|colegio|guarderia
  the_writer:
    label: a_child
    given: mis?|la|el|y|no|que
    match: me|nos
  child_strikes:
    match: mi (bebe|(hij[oa]|nin[oa]|nen[ea]) de ([1-6]|un|dos|tres|cuatro|cinco|seis) (anos?|anitos)) (siempre )?me (pega|muerde|mordio|patea|pateo|golpea|arana)
    not_near: (le|lo|la) (pego|pegue|pega|golpe*|sacud*|encerr*|encierro|di|doy)|moreton*
  children_fight:
    label: child_strikes
    match: (suspendieron|expulsaron|castigaron) ~ por (pelear|pelearse|una pelea)|se peleo en (la escuela|el cole|el colegio|el recreo)|(el otro nino|la otra nina) (empezo|le pego primero)
    not_near: papa|padre|padrastro|mama|esposo|novio|maestr*|cinturon|cuchillo|toc*|moreton*|marcas?|sangr*
