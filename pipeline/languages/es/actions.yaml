asking: agrégale, añádele, ponle, apúntale, voy a, gracias, sí, además, ocupo, y, ah, también, hola, oye, vale, por favor, porfa, puedes, podrías, me puedes, me podrías, quiero, necesito, quiero que, necesito que, me gustaría, pon, ponme, poner, ponerme, crea, crear, añade, añadir, añádeme, agrega, agregar, guarda, guardar, programa, agenda, apunta, apuntar, apúntame, anota, anotar, registra, haz, un, una, nuevo, nueva, tengo, mete, tmb, tb, siempre se me olvida
closing: por favor, porfa, gracias, es, el, a mi agenda, en mi agenda, en el calendario, y, xfa, porfis, plis, también, muchas gracias, mil gracias, si puedes, jaja
needing: hace falta, hacen falta, me falta, nos falta, ocupo comprar, necesito comprar, hay que comprar, tengo que comprar, falta, faltan, se acabó, se acabó el, se acabó la, ya no hay
explaining: es, son, tiene, tengo, porque, antes
as_well: también, además
alarm: alarma
list_for: para
correcting: que sean, mejor, que sea, es a
link: pa, que, de, para, sobre, lo de, tengo que, debo
remind: avisar, recuérda me, recordar me, notifícame, alerta, recuérdame, recuérdamelo, recordarme, recordar, me recuerdes, me recuerdas, recordatorio, recordatorios, avísame, avisarme, me avisas, me avises, hazme acordar, hazme recordar, acuérdame, alarma, no me dejes olvidar, que no se me olvide, no se me olvide, recuérdeme, recordame
pronoun: eso, esto, ese, esos, esas, esas cosas, lo, algo, último
own: mi, mis, el, la, los, las, un, una
all: todo, todos, todas, vacía, vaciar, limpia, limpiar
not: nunca, olvidé, olvidó, olvidado, salté
wondering: cuándo tomé, cuándo me tomé
feeling: me siento, estoy, no puedo
new_request: muéstrame, enséñame
never_mind: cancela, cancelar, déjalo, olvídalo, da igual, no importa, nada, ninguno, ninguna, mejor no
remove: cancela, cancelar, cancélalo, cancélala, borra, borrar, bórralo, bórrala, elimina, eliminar, elimínalo, elimínala, quita, quitar, quítalo, quítala
command: tenía, había, tenemos, se, movió, cambió, pasó, cambiaron, movieron, ahora, conseguí, cancela, cancelar, borra, borrar, elimina, eliminar, quita, quitar, quítame, tacha, saca, desactiva, deja, cambia, cambiar, mueve, pasa, retrasa, atrasa, adelanta, aplaza, pospón, salta, omite, muestra, muéstrame, enséñame, dime, ver, qué, hay, cuál, cuáles, del, a, al, en, con, número, ya, compré, hora, solo, desde, hasta, termina, escribir, escribirle, cámbialo, cámbiala, muévelo, pásalo, pásala
onto_new: a las, a la, para las, para, al, hasta
to_say: que diga, debe decir, para que diga
rename: renombra
later_by: más tarde, retrasa, atrasa, aplaza, pospón, después
earlier_by: adelanta, antes, más temprano
skip: salta, omite, sáltate
only_once: solo una vez, una sola vez, solo esta vez
amend: no, solo, solamente, nada más, pero, que sea, que se repita, hazlo, ponlo, ponla, cámbialo, repítelo, puede ser, puedes, ponerlo, lo quiero, lo necesito, recuérdamelo, recuérdame, perdón, en realidad, también, para
moved: me lo han cambiado, me la han cambiado, me lo cambiaron, me la cambiaron, se movió, se cambió, cambió, se pasó, pasó, lo cambiaron, la cambiaron, lo movieron, la movieron, ahora es, han cambiado, han movido, han pasado
got: ya traje, ya compré, compré, ya tengo, conseguí
what_name: cómo me llamo, cuál es mi nombre
nth: {1: "primero, primera, primer", 2: "segundo, segunda", 3: "tercero, tercera", 4: "cuarto, cuarta", 5: "quinto, quinta"}
number_sign: número, desde el

appointment: cita, citas, turno, consulta
medicine: medicación, medicamento, medicamentos, medicina, medicinas, pastilla, pastillas, píldora, dosis
remedy: insulina, inhalador, vitaminas, antibiótico, gotas, jarabe
which_dose: mañana, tarde, noche
take: tomar, tomarme, tome, toma, ponerme, dar, darle
took: ya, me, tomé, he tomado, tomado, tomada, acabo de, tomar, tomarme, puse, sí, listo
taken: tomada, tomado, tomadas, ya la tomé, ya me la tomé, ya las tomé, ya me las tomé, ya lo tomé
done: hecho, listo, ya está
snooze: posponer, pospón, posponlo
not_yet: ahora no puedo, no puedo ahora, luego, más tarde, ahora no, todavía no

trailer: apúntalo, anótalo, por favor
adding: agrégale, añádele, agrega, añade, apunta, anota
swap: cambia
swap_for: por
list: lista, listas
list_of: de, del, de la, de las, de los, para, para el, para la, llamada
list_name: {shopping: "compra, compras, súper, supermercado, mandado", to-do: "tareas, pendientes, cosas por hacer"}
onto: a, en, de
and: y, e
with: con
frame: a, al, en, para, el, la, mi, mis, una, lista de, pregunta, preguntas, duda, dudas, preguntar, preguntarle, decirle, toma, recuérdame, hoy, estoy, me siento, diario de, muy, esto, con, que
frame_after: que, de que, sobre, por, hoy, esto
note: nota, notas, anota, apunta, recuerda
notes: notas, preguntas
doctor: médico, médica, doctora, psiquiatra, terapeuta, enfermera, especialista
grateful: agradezco, agradecido, agradecida, gratitud, doy gracias, agradecimiento
habit: hábito, hábitos, registra, anota, apunta, marca, anótalo, regístralo, apúntalo, que, hoy, he, hice, mi, mis, de, en, como hecho, el, la
nap: siesta

call_me: llámame, me llamo, mi nombre es, nombre a, nombre por, me llames, llamarme, dime, soy
after_name: por cierto, a partir de ahora, desde ahora, mejor, ahora
vague_name: otro, otra, nombre, forma, manera
language: {en: inglés, es: "español, castellano"}
any_language: el idioma en que escriba, mismo idioma, cualquier idioma
not_this: en vez de, en lugar de, no en, no entiendo, no hablo, del
lift: desactiva, quita, quitar, elimina, borra, cualquier hora
switch_off: desactiva, desactivar, quita, quitar, deja de, cancela, elimina, apaga, ya no, pausa, sin
after: después de, a partir de
before: antes de, hasta

check_on: pregúntale a, escríbele a, escribas a, escribirle a, pendiente de, cómo está
relation: mamá, madre, papá, padre, abuela, abuelo, abuelita, abuelito, tía, tío, hermana, hermano, hijo, hija, esposa, esposo, marido, suegra, suegro, vecina, vecino, amiga, amigo
someone: alguien, familiar
join: unirme, unir
moved_to: (?<=\bde .*)a(?! las? )
in_a_while: en, dentro de
intending: tengo que, hay que, necesito, debo, me toca
short_of: se acabó, se acabaron, acabando, terminando, se terminó, no hay, tampoco hay, no queda, no quedan, no queda de, queda poco, queda poca, quedan pocos, quedan pocas, quedamos sin, quedé sin
has_run_out: se acabó, se terminó, se está acabando
in_place_of: en vez de, en lugar de
waking: despiértame, despertarme
story: es el, es la, que, es que, estoy, yo, siempre, ya que, si no, no quiero
because: si no, que si no, porque
telling: decir, decirle, preguntar, preguntarle, escribirle
bygone: fue, fui, tuve, estuve, ayer, anoche
copula: es, son, será
no_wait: no, perdón, digo, mejor
putting: agrégale, añádele, ponle, apúntale, pon, ponme, ponlo, ponla, ponlos, ponlas, añade, añádeme, añádelo, agrega, agrégalo, apunta, apúntame, apúntalo, anota, anótalo, mete, incluye
changing: cambia, cámbialo, cámbiala, mueve, muévelo, pásalo, pásala
i_meant: quise decir, quería decir
hesitation: ah, eh, pues
bringing_forward: adelanta, adelántala, adelántalo
called_off: lo han cancelado, la han cancelado, lo cancelaron, la cancelaron, se canceló, se ha cancelado
saving: guarda, registra
saving_it: apúntalo, apúntala, apúntamelo, apúntamela, anótalo, anótala, anótamelo, anótamela, guárdalo, guárdala, guárdamelo, guárdamela, agéndalo, agéndala
into: en, como, a
diary: agenda, calendario
to_do: hacer
again: otra vez, de nuevo, luego, otro, otra
span_lead: durante, por
however: pero, así que
objecting: no, ay, uy, espera, perdón, mejor, en realidad, me equivoqué, quise decir, dije
instead: prefiero, en su lugar, mejor
one_more: otro, otra
retelling: hora, día, sea, debe ser, debería ser, tiene que ser, de la, la de, el de, al final
laugh: jaja, jajaja
title: dra, sr, sra
addressing: puedes, recuérdame
setting: programa, crea, agenda, olvide
questioning: qué, cuándo, por qué
except: menos, excepto, salvo
clearing: vacía, vaciar, limpia
keeping: no borres, no quites, no elimines, no canceles, no lo borres, no lo quites, no la borres, no la quites, no los quites, no los borres
one_thing: una sola cosa, un solo producto
separate: cosas distintas, cosas separadas, por separado, separados
things: cosas
how_many: dos, tres, cuatro
wanting: falta, faltan, necesito, deja
some_day: hoy, mañana, para mañana
skipping: salta, sáltate, omite
now: ahora
remaking: pon el recordatorio
endless: sin fecha de fin, sin fin, para siempre, indefinidamente
only: solo, solamente
both: los dos, las dos, ambos, ambas
those_days: esos días
also: también, además
keep: deja, mantén
once_more: otra vez, de nuevo
wishing: dije, quise decir, puede ser
pointing: eso, son, es
should_say: debe decir
slightly: un poco
whether: preguntar si, preguntarle si
by_then: antes de las
setting_off: vuelo, aeropuerto, turno de, levantarme
pausing: pausa
stopping: deja de, pausa
unwanted: no necesito, ya no quiero, no hace falta
this_time: esta semana, esta vez
merging: junta, júntalas, combina, misma lista
refiling: mueve, pasa, renombra
towards: a, como
