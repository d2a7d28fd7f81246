# The languages that the companion speaks in full. languages.py says what each field is for.
en:
  name: English
  also_called: [eng, ingles, अंग्रेजी]
  for_a_model: English
  locale: en
  clock: 12
  day: EEE d MMM
  fits_gsm7: true
  stemmer: english
  numbers: [one, two, three, four, five, six, seven, eight, nine]
  around_a_choice: >-
    id say i think guess its maybe probably about around like a an number option honestly really just um hmm well
    oh please thanks lol today now
  units: hours hrs week per or so ish years
es:
  name: Spanish
  also_called: [spa, espanol, castellano]
  for_a_model: Spanish
  locale: es
  clock: 24
  day: EEE d MMM
  stemmer: spanish
  telling_ending: ..(cion|ciones|mente|ndo|[ai]d[oa]s?|it[oa]s?|dad|[^eio]os|aba|aron|[aei]r[ms]e)$
  numbers: [uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve]
  around_a_choice: diria creo que quizas como un el la numero opcion pues hoy gracias
  units: horas semana por años
hi:
  name: Hindi
  also_called: [hin, हिंदी, हिन्दी]
  for_a_model: Hindi, in Devanagari
  locale: hi
  clock: 12
  day: EEEE d MMMM
  verb_last: true
  also_heard_as: [ur]  # the two are one to Whisper, and the safety gate reads Hindi's script better
  numbers: [एक, दो, तीन, चार, पाँच पाच, छह छः, सात, आठ, नौ]
  around_a_choice: शायद लगभग बस ही है यार जी आज नंबर
  units: घंटे साल
hi-Latn:
  name: Hinglish
  also_called: [roman hindi, hindi roman, hindi latin]
  for_a_model: "Hinglish: everyday Hindi in Latin letters, with English words where people use them"
  locale: en
  clock: 12
  day: EEE d MMM
  fits_gsm7: true
  verb_last: true
  numbers: [ek, do, teen, char chaar, panch paanch, chhe chhah, saat, aath, nau]
  around_a_choice: shayad lagbhag bas hi hai yaar ji aaj
  units: ghante saal
