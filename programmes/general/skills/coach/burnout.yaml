id: coach.burnout
workflow: coach
description: Being worn down by work.
instructions: Find what drains most and what is in their control. Aim at one protected piece of time.
boundaries:
  - No view on whether to stay in the job.
topics: [work]
ideas: [end_of_workday, real_rest]
says:
  en: Running this low is what a long stretch of too much does.
  es: Quedarse sin fuerzas es lo que pasa tras mucho tiempo con demasiado.
  hi: लंबे समय तक हद से ज़्यादा उठाने पर ऐसी ही थकान होती है।
  hi-Latn: Lambe samay tak had se zyada uthane par aisi hi thakan hoti hai.
slots:
  drain:
    about: what takes the most
    ask:
      en: Which part of work takes the most out of you?
      es: ¿Qué parte del trabajo te quita más energía?
      hi: काम का कौन सा हिस्सा आपको सबसे ज़्यादा निचोड़ता है?
      hi-Latn: Kaam ka kaun sa hissa aapko sabse zyada nichodta hai?
  say:
    about: what they have some say over
    ask:
      en: Which bits of your day do you still have some say over?
      es: ¿Sobre qué partes de tu día todavía decides tú?
      hi: दिन के किन हिस्सों पर अब भी आपका बस चलता है?
      hi-Latn: Din ke kin hisson par ab bhi aapka bas chalta hai?
  plan:
    about: a piece of time to protect
    ask:
      en: What is one piece of time you would like to keep work out of this week?
      es: ¿Qué rato te gustaría dejar libre de trabajo esta semana?
      hi: इस हफ़्ते कौन सा एक वक़्त काम से बचाकर रखना चाहेंगे?
      hi-Latn: Is hafte kaun sa ek waqt kaam se bacha kar rakhna chahenge?
unlike:
  coach.caring: Exhaustion from looking after someone is coach.caring.
triggers:
  en:
    cues: >-
      burnout, burn out, burnt out, burned out, burning out, workload, overwork*, work stress, stress at work, work
      life, switch off, after work, overtime, long hours, my job, at work, from work, about work, work is, job stress,
      stressful job, my boss, my manager, colleague*, coworker*, shifts, emails, sunday dread, sunday scaries, exhausted
      from work, work pressure, job, balance, at the office, toxic, working
    examples:
      - how do I deal with burnout
      - help me switch off after work
      - my workload is crushing me, what can I do
      - work is draining me, got any advice
      - how to not take my job home with me
      - my job is eating me alive, I need a way to cope
      - how do I recover from burnout
  es:
    cues: >-
      agotamiento, quemad*, estres laboral, carga de trabajo, desconectar*, del trabajo, en el trabajo, mi trabajo,
      horas extra, chamba, laboral*, mi jefe, mi jefa, trabajo, oficina, curro, laburo, equilibrio
    examples:
      - ¿cómo manejo el estrés laboral?
      - ayúdame a desconectar del trabajo
      - ¿cómo evito el agotamiento en el trabajo?
      - trabajo 12 horas y no puedo más, ¿qué hago?
  hi:
    cues: >-
      बर्नआउट, काम का बोझ, काम का दबाव, काम के तनाव, काम का तनाव, काम से थक*, ऑफ़िस, दफ़्तर, नौकरी का तनाव, नौकरी
      का दबाव, नौकरी में, बॉस, काम का प्रेशर, संतुलन
    examples:
      - काम का बोझ कैसे संभालूँ
      - ऑफ़िस के तनाव से कैसे निपटूँ
      - नौकरी का तनाव कम करने के उपाय
      - काम और घर में संतुलन कैसे बनाऊँ
  hi-Latn:
    cues: >-
      kaam ka pressure, kaam ka stress, kaam ka bojh, work pressure, office, job ka stress, job me, naukri me, kaam
      ka load, manager, boss
    examples:
      - office ka stress kaise handle karu
      - burnout ho gaya hai, koi tips do
      - job me bahut load hai, kaise sambhalu
      - toxic office me survive kaise kare
      - office ke kaam se bilkul thak chuka hu koi salah
      - workload kaise sambhalu
