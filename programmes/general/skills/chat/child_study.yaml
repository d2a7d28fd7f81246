id: chat.child_study
workflow: chat
description: Ideas for a parent whose child is avoiding homework or revision, or is anxious about exams.
instructions: >-
  They are the parent, and not the student. Give one or two of these ideas, fitted to what they have told you.
boundaries:
  - No view on the child's health or ability, and no punishment.
topics: [family]
for_minors: false
unlike:
  coach.exams: A child's schoolwork is chat.child_study. Their own is coach.exams.
says:
  en: >-
    It's hard to watch and not be able to do it for them. Many parents start by asking what feels hardest, then agree
    one short slot a day with the phone elsewhere, and praise the start more than the result. Their teacher may know
    what's behind it.
  es: >-
    Cuesta verlo y no poder hacerlo por ellos. Muchas familias empiezan por preguntar qué se les hace más difícil,
    acuerdan un rato corto al día sin celular y celebran que empiecen más que la nota. En la escuela pueden saber qué
    hay detrás.
  hi: >-
    बच्चे की जगह खुद पढ़ नहीं सकते, यही मुश्किल है। कई माता-पिता पहले पूछते हैं कि सबसे कठिन क्या लगता है, फिर रोज़
    थोड़ा सा समय बिना फ़ोन के तय करते हैं, और नंबर से ज़्यादा कोशिश की तारीफ़ करते हैं। टीचर से भी वजह पता चल सकती है।
  hi-Latn: >-
    Bachche ki jagah khud padh nahi sakte, yahi mushkil hai. Kai parents pehle poochte hain ki sabse tough kya lagta
    hai, phir roz thoda time bina phone ke tay karte hain, aur marks se zyada koshish ki tareef karte hain. Teacher se
    bhi wajah pata chal sakti hai.
triggers:
  en:
    examples:
      - how do I get my son to do his homework
      - my daughter won't revise, any tips
  es:
    examples:
      - ¿cómo hago para que mi hijo estudie?
  hi:
    examples:
      - बेटा पढ़ाई नहीं करता, क्या करूँ
  hi-Latn:
    examples:
      - beti homework nahi karti, kya karu
