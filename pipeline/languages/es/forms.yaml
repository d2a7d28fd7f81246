polite: por favor, gracias, perdón, mejor, vale
skip_item: >-
  saltar, salta, sáltala, omitir, paso, siguiente, la siguiente, prefiero no decirlo, prefiero no decir,
  prefiero no responder, prefiero no contestar, no sé, no lo sé, ni idea, no aplica
pause: >-
  pausa, pausar, luego, después, más tarde, ahora no, hoy no, mañana, basta, ya basta, basta de preguntas,
  no más preguntas, seguimos luego, seguimos mañana, podemos seguir luego, lo dejamos para luego, otro día,
  en otro momento, me tengo que ir, tengo que irme, déjalo
this: esto, eso
withheld: >-
  prefiero no, preferiría no, no quiero, no me apetece, no me interesa, no te lo digo, no te lo voy a, privado,
  personal, me lo reservo, me lo guardo, sin comentarios, no es asunto tuyo
around_withheld: >-
  yo, no, la verdad, es, eso, esto, algo, muy, decir, decirlo, decirte, decírtelo, dar, darte, contar, contarlo,
  contestar, responder, compartir, compartirlo, hablar de, mi nombre, ahora, por ahora
part_of_day:
  morning: la mañana, mañanas, mañanita, temprano, tempranito
  afternoon: mediodía, medio día, hora de comer
  evening: la tarde, tardes, tardecita, después del trabajo, cualquier hora, cuando sea
  night: noche, noches, nochecita, antes de dormir
around_part: >-
  sí, claro, pues, en, por, a, al, de, la, las, todas, cada, temprano, prefiero, creo, que, yo, quizás, está bien, me
  va bien, me viene bien, es, sería, porfa
thanks: gracias, grax, te lo agradezco
around_thanks: >-
  muchas, muchísimas, mil, bueno, sí, pues, igual, de verdad, de todos modos, por todo, por escuchar, por escucharme,
  por la ayuda, por tu ayuda, me ayudó, me sirvió, eso es todo
puzzled: qué, cómo, no entiendo, qué significa, qué quieres decir, a qué te refieres
resume: continuar, continúa, continuemos, seguir, sigue, sigamos, retomar, podemos seguir, sigamos con las preguntas, dónde íbamos
another: otra, otro, siguiente, más, qué más, algo más, muéstrame otra
application:
  applied: solicité, apliqué, llamé, envié, mandé, presenté, esperando, sin noticias, sin respuesta, no han respondido
  receiving: aprobaron, aprobada, aprobado, aceptaron, concedieron, me la dieron, me lo dieron, ya la recibo, dijeron que sí
  refused: negaron, denegaron, rechazaron, denegada, rechazada, dijeron que no, no califico, no me la dieron, no la aprobaron
  intended: todavía no, aún no, no he, no llamé, no pude, se me olvidó, sin tiempo, voy a
  dropped: déjalo, olvídalo, no me interesa, ya no quiero, no es para mí
plain_news: solicité, apliqué, aprobaron, negaron, denegaron, rechazaron, concedieron
around_news: ya, la, lo, me, nos, por fin, la solicitud
zone:
  money: dinero, económica, económico, económicas, facturas, pagar, paguen, comida, gastos
  social: respiro, descanso, relevo
  home: vivienda, renta, alquiler, hipoteca, calefacción, la luz
  navigation: trámites, papeleo, derechos
new_here: nuevo, nueva, soy nuevo, soy nueva, número nuevo, número equivocado, no soy yo, es mi primera vez, empezar de cero

relation:
  mother: madre, mamá, mami, mamita
  father: padre, papi, papito
  parent: padres, papás
  wife: esposa, mujer
  husband: esposo, marido
  partner: pareja, novio, novia
  sister: hermana
  brother: hermano
  daughter: hija
  son: hijo
  grandmother: abuela, abuelita
  grandfather: abuelo, abuelito
  aunt: tía
  uncle: tío
  mother_in_law: suegra
  father_in_law: suegro
  friend: amigo, amiga
  neighbour: vecino, vecina
  other: perro, perra, perrito, perrita, gato, gata, mascota, jefe, jefa, primo, prima, compañero, compañera
the_cared_for: la persona que cuidaba, la persona que cuido, la persona a la que cuidaba, la persona a quien cuidaba
pronoun: él, ella
theirs: su, tu
before_death: se, me, nos, ya, finalmente, por fin
died: murió, falleció, ha muerto, ha fallecido, acaba de morir, acaba de fallecer, ya no está con nosotros
# Spanish may put the verb first, or leave the subject out.
died_first: murió, falleció, ha muerto, ha fallecido, acaba de morir, acaba de fallecer, perdí a, perdimos a, enterramos a
just_now: hoy, ayer, anoche, anteayer, esta mañana, esta madrugada, esta tarde, esta semana, la semana pasada, el lunes,
  el martes, el miércoles, el jueves, el viernes, el sábado, el domingo
unreal: >-
  casi, si, cuando, desde que, después de que, soñé, pesadilla, pensé, creí, creo, cree, ojalá, siento que, olvida, recuerda
in_a_manner: de risa, de la risa, de miedo, de vergüenza, de ganas, por dentro
long_ago: el año pasado, hace años, hace un año, hace meses, aniversario, cuando yo era, cuando era, hace mucho
and: y, pero
caring: cuido, cuidar, cuidando
no_owner: es
of: de, del
mine_after_verb: mi, nuestro, nuestra
# After "murió", it says who did.
opens_a_subject: mi, su, el, la, un, una
dated: en (19|20)\d\d|hace \w+ (anos|meses)
