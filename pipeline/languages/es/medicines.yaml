# Common medicines whose names do not end like one, and the endings of the rest. Model-written, and not a formulary.
remedy: >-
  aspirina, codeína, morfina, litio, warfarina, metformina, melatonina, hierro, calcio, magnesio, ácido fólico,
  multivitamínico, vitamina, anticonceptivo, anticonceptiva, antibióticos, antidepresivo, antidepresivos, sertralina,
  acetaminofén, naproxeno, metotrexato, alopurinol
remedy_ending: >-
  prilo, dipino, dipina, statina, azol, cilina, micina, ciclina, oxacino, oxacina, lexina, oxetina, faxina,
  triptilina, apina, azepina, iclona, pentina, gabalina, profeno, fenaco, isona, olona, asona, onida, tiroxina, emida,
  tiazida, zida, pirida, gliptina, flozina, glutida, tidina, tadina, izina, afilo
known_by_strength: statina, prazol
daily_by_strength: prilo, tiroxina, oxetina, tralina, formina
dose_relative_to: con, antes de, después de
indefinite: un, una
