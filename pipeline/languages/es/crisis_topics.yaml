rules:
  pictures: sextorsion|chantaj*|nudes|(las|mis|esas) fotos|fotos mias
  assault: violacion|me violo|(abuso|agresion|violencia) sexual
  abuse: violencia (domestica|de genero|familiar|machista)|casa de acogida|refugio|maltrato
  veterans: veteran[oa]s?|ejercito|militar*
  lgbt: lesbiana|homosexual*|no binari[eoa]|transgenero
  perinatal: pos ?t?parto|recien nacid[oa]|embaraz*|matrona|di a luz
  voices: (las|oigo|escucho) voces
  gambling: ludopat*|apuestas|apostar|apostando|tragaperras|tragamonedas
  eating: trastorno alimenta*|sin comer|no como nada|engordar|me pesen
  drink: (la|su) bebida|dejar de (beber|tomar)|adiccion*|adict[oa]|desintoxica*
  caring: cuidador*|demencia|alzheimer
  housing: sin (hogar|techo)|albergue|me echaron de (la )?casa|donde (dormir|quedarme)
  cost: (no (tengo|tenemos)|sin) seguro|gratis|gratuit[oa]s?|no (puedo|podemos) pagar(lo)?|cuanto cuesta
  debt: deudas?|prestamos?|embargo de
  intrusive: intrusiv[oa]s?|toc
  bereavement: duelo|viud[oa]
  pain: dolor cronico|paliativ[oa]s?|(controlar|aliviar|unidad de) ~ dolor
  driving: (debo|puedo|deberia) (conducir|manejar)
  lonely: soledad|me siento (muy |tan )?sol[oa]
  age: (personas|adultos) mayores|ancian[oa]s|(quitan?|queda con|quedan con) (mi|la) pension
  law: desahuci*|desalojo|ayuda legal|abogad[oa]s?|asilo|deporta*|prestamista|gota a gota|extorsion*
  school: (ir|volver) (al colegio|al instituto|a la escuela|a clase)|en (el colegio|el instituto|la escuela)
