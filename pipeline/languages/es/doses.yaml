dose_form: comprimido, comprimidos, tableta, tabletas, cápsula, cápsulas, píldoras, inhalación, inhalaciones, cucharada, cucharadas, cucharadita, gota, parche, inyección, colirio, pomada, supositorio, remedio, remedios
milligrams: miligramo, miligramos
measure: microgramos, mililitros, ui
units: unidad, unidades
few: media, medio, mitad, cuarto, dos, tres, cuatro
many: puñado, montón de, frasco entero, bote entero, caja entera, todo el frasco, todo el bote, toda la caja, sobredosis, doble, de más, demasiadas, quince, veinte, treinta, cuarenta, cincuenta, cien
every_one: todas, todos
swallow: tomar, tomarme, tome
apply: ponerle, usar, aplicar, aplicarme, inyectarme, inyectarle, echarme, echarle, le dé, me ponga, darme
whose: mi, mis, su, sus, el, la, los, las
no_medicine: >-
  agua, café, té, leche, desayuno, almuerzo, merienda, cena, sol, aire, autobús, bus, camión, tren, metro, avión, vuelo, descanso,
  siesta, ducha, baño, foto, fotos, nota, notas, apuntes, clase, examen, tensión, presión, temperatura, azúcar, pulso, medidas,
  llaves, paraguas, decisión, vida, veneno, lejía, cloro
dose_detail: de, del, a, al, y, con, para, me, le, su, sus, próxima, próximo, siguiente, otra, antes de, después de, comer, cenar, desayunar, dormir, comida, cena, desayuno, en ayunas, tensión, presión, corazón, tiroides, azúcar, dolor, ojos, tos
dose_question: puedo, debo, debería, puede tomar, es seguro, es malo, está bien si, es mucho, es demasiado, pasa algo, qué pasa si, cuánto, cuánta, cuántas, cuántos, efectos secundarios, se puede, le hace algo, le afecta, interactúa

took_it: tomé, tomó, tomado, tomada, tomadas, tomados, puse, puesto, di, dado, inyecté, acabo de tomar, acabo de tomarla, acabo de tomarlas, acabo de tomármela
to_take: tomar, tomarla, tomarlas, tomarlo, tomarme, tomármela, tomármelas, tomármelo, tomo, doy, pongo
undone: "no"
yet: todavía, aún, aun, todavia
soon: ahorita, ahora voy, ya voy, voy a, enseguida, luego, más tarde, en un rato, en un momento, al rato, después, cuando llegue
missed: olvidé, olvidó, olvidado, se me pasó, salté, se me acabaron, se acabaron
mistake: error, por error, sin querer, equivoqué, equivocado, equivocación, está mal, no es correcto, no es cierto, no es verdad, incorrecto, por accidente
pressed: pulsé, apreté, presioné, toqué, le di a, le di al, botón, marqué, escribí, dije, mandé, envié, anoté, puse tomada
undo: deshacer, deshaz, deshazlo, anula, anúlalo, anúlala, olvida, olvídalo, ignora, desmarca
unlog: deshacer, deshaz, deshazlo, desmarca
before_meal: con, después de, después del, antes de, antes del, en
meal: desayuno, desayunar, almuerzo, almorzar, comida, comer, cena, cenar, café, agua, leche, jugo, zumo
hearsay: dice que, dijo que, contó que, ha dicho que
dose_act: tomarla, tomarlas, tomarlo, tomármela, tomármelas, tomármelo, tomar otra, tomar dos, tomarme otra, tomarme dos, doble, saltármela, partirla, mezclar, mezclarla, beber, tomar alcohol
some_time_ago: hace, ayer, anoche
log_book: registro, historial, anotación
one_dose: dosis, toma
dose_filler: a tiempo, pero, se me olvidó decirte, mija, mijo, cariño, amor, jaja, yo, me, se, le, la, las, lo, los, el, mi, mis, su, he, ha, ya, eso, esa, ese, esta, fue, es, un, de, del, en, y, pero, que, sí, vale, gracias, perdón, perdona, lo siento, uy, ay, ups, en realidad, la verdad, por favor, porfa, puedes, última, último, hoy, ahora

retime: mejor, cambia, cámbialo, que sea, ponlo, hazlo, en vez, en realidad, quise decir, perdón, recuérdame, recuérdamelo, a las
clock_now: son las, es la, aquí, acá, ahora
mistaken_dose: por error, sin querer, por accidente, equivocada, dos veces, doble, de más
dose_at_time: a las, a la, como a las
was: fue, era
