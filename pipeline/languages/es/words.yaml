# Words that several parts of the pipeline look for. ../en/words.yaml says what each list is for.
yes: sí, sip, claro, acepto
willing: vale, dale, bueno, va, de acuerdo, está bien
keen: >-
  vamos, vamos a ver, vamos a verlo, vamos a verla, a ver, veamos, veámoslo, muéstrame, muéstramelo, enséñame,
  enséñamelo, quiero ver, quiero verlo, me gustaría, me gustaría verlo, hagámoslo, probemos, adelante, venga, órale,
  sale, claro que sí, por supuesto, por qué no, me parece bien
no: ahora no, luego, nunca, para nada
unsure: a veces, quizás, tal vez, un poco, no sé, creo que sí
skip: saltar, omitir
polite: gracias, por, favor
keyword:
  stop: alto, parar, detener, baja, cancelar
  start: empezar, iniciar
  help: ayuda
  news_off: >-
    sin avisos, no más avisos, no más noticias, no más anuncios, desactivar avisos, no quiero avisos, no quiero más avisos
  news_on: activar avisos, quiero avisos
  human: humano
no_name: hola, buenas, gracias, muchas gracias, recibido, entendido, listo, perdon, adios, chao, jaja, que, por que
counting: uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce
first_person: yo, mi, mis, conmigo, estoy, soy
common: estoy, que, el, la, de, mi, muy, hoy, y, es, un, una, por, con, tengo, siento, dia, pero, quiero, como, hola
tells_alone: hola, gracias, buenas, cansado, cansada, agotado, agotada, triste, feliz, ansioso, ansiosa, ayuda, adios, holaa, holaaa, holi
own_age: sí, tengo, cumplo, cumplí, casi, solo, ya, años, en, jaja
