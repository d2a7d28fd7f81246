id: coach.exams
workflow: coach
description: 'Facing exams or coursework: revision, nerves, a blank mind.'
instructions: Separate what is unlearned from what is fear. Aim at the next study session, not the whole syllabus.
boundaries:
  - Do not teach the subject or predict a result.
topics: [study]
ideas: [short_study_block, before_the_big_day]
says:
  en: Caring about the result is part of why it weighs so much.
  es: Pesa tanto, en parte, porque el resultado te importa.
  hi: नतीजा आपके लिए मायने रखता है, इसीलिए इतना बोझ लगता है।
  hi-Latn: Result aapke liye maayne rakhta hai, isiliye itna bojh lagta hai.
slots:
  hardest:
    about: whether it is the amount, the focus or the nerves
    ask:
      en: 'Which is hardest right now: the amount, the focusing, or the nerves?'
      es: '¿Qué cuesta más ahora: la cantidad, concentrarte o los nervios?'
      hi: 'अभी सबसे मुश्किल क्या है: इतना सारा सिलेबस, ध्यान लगाना, या घबराहट?'
      hi-Latn: 'Abhi sabse mushkil kya hai: itna saara syllabus, dhyan lagana, ya ghabrahat?'
  worked:
    about: what was different when studying went well
    ask:
      en: 'Think of a time studying went okay: what was different?'
      es: 'Piensa en una vez que estudiar te salió bien: ¿qué era distinto?'
      hi: जब कभी पढ़ाई ठीक चली थी, तब क्या अलग था?
      hi-Latn: Jab kabhi padhai theek chali thi, tab kya alag tha?
  plan:
    about: one topic, and when they will sit down to it
    ask:
      en: What is one topic you could sit down to next, and when?
      es: ¿Con qué tema podrías sentarte primero, y cuándo?
      hi: अगली बार किस एक टॉपिक को लेकर बैठना चाहेंगे, और कब?
      hi-Latn: Agli baar kis ek topic ko lekar baithna chahenge, aur kab?
unlike:
  coach.procrastination: Putting off study for an exam is coach.exams. Putting off anything else is coach.procrastination.
triggers:
  en:
    cues: >-
      exam*, revis*, study*, studies, finals, midterm*, test, tests, syllabus, coursework, thesis, dissertation,
      viva, grades, gcse*, a levels, semester, homework, assignment*, essay*, school work, schoolwork, lectures,
      uni, memori*, my dissertation, exam stress, exam nerves, exam anxiety, mocks, marks, failing, maths, math,
      school, college
    examples:
      - help me plan my revision
      - how do I stop panicking in exams
      - any tips for studying when I can't focus
      - I can't concentrate on revision, help
      - how to deal with exam stress
      - can you help me with my dissertation panic
      - I've got my driving theory test and I'm bricking it, any tips
      - how do I get through my A levels without cracking up
  es:
    cues: >-
      examen*, estudi*, parcial*, oposicion*, tesis, finales, repas*, selectividad, temario, materia*, universidad,
      prueba*, tarea de, memorizar, la carrera
    examples:
      - ayúdame a organizarme para los exámenes
      - ¿cómo controlo los nervios del examen?
      - no sé cómo organizar el estudio, ¿me echas una mano?
      - trucos para no bloquearme en el examen
      - ¿algún método para estudiar mejor?
  hi:
    cues: >-
      परीक्षा*, इम्तिहान, एग्ज़ाम*, पढ़ाई, पढ़ने, पढ़ूँ, सिलेबस, बोर्ड, रिवीज़न, पेपर, पढ़*, याद कैसे, नंबर कम,
      टेस्ट
    examples:
      - परीक्षा की तैयारी कैसे करूँ
      - पढ़ाई में मन नहीं लगता, कोई उपाय बताओ
      - पढ़ाई का टाइम टेबल बनाने में मदद करें
      - इम्तिहान में सब भूल जाता हूँ, क्या करूँ
  hi-Latn:
    cues: padhai, padhne, pdhai, boards, neet, jee, upsc, paper, padh*, marks, backlog
    examples:
      - exam ki tension kaise kam karu
      - padhai me focus karne ke tips do
      - padha hua yaad kaise rakhe exam me
      - exam aa rahe hai kuch batao kya karna chahiye
      - exam me blank ho jata hu, help
      - revision kaise plan karu
      - paper se pehle nervous ho jata hu tips do
