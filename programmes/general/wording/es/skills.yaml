coach:
  begin:
    - Vamos a pensarlo con calma.
    - Podemos ir por partes.
  begin_hard:
    - Es mucho lo que llevas encima, así que vamos despacio.
    - Suena difícil, y qué bien que lo preguntes.
  heard:
    - Eso me ayuda a verlo mejor.
    - Gracias por ponerlo en palabras.
  unsure:
    - No pasa nada si no tienes respuesta a eso.
    - Podemos dejar esa pregunta.
  idea: ¿Te serviría algo así?
  plan: Tú conoces mejor tus días, así que cámbialo si no encaja. Si quieres, cuéntame cómo te va.
  tried: De acuerdo, eso queda descartado.
  no_tip: No tengo una respuesta hecha para eso, pero podemos pensarlo con calma.
  no_ideas: No tengo más ideas sobre esto, lo siento. Aquí estoy si quieres hablarlo.
  no_plan: Hoy no hace falta tener un plan. Podemos retomarlo cuando quieras.
  waiting: Sin prisa; bastan unas palabras.
  thanked: De nada. Podemos retomarlo cuando quieras.
  stopped: Claro, lo dejamos aquí.
  listening: Entonces, nada de soluciones. Te escucho.
expert:
  unknown: >-
    No tengo una fuente sobre eso y prefiero no adivinar. Para preguntar a alguien del equipo, envía HUMAN.
  no_more: Es todo lo que tengo sobre eso. Para preguntar a alguien del equipo, envía HUMAN.
  nearest: 'Puede que no tenga la respuesta exacta. Lo más cercano:'
  other_language: (Sin traducir)
  for_country: (Para {country})
  source: 'Fuente: {source}'
  unconfirmed: Sin confirmación oficial; compruébalo en {source}
