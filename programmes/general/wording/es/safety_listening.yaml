safety:
  family:
    - "Duele muy hondo cuando el daño viene de la propia familia."
    - "Querer que te entiendan en casa no es pedir demasiado."
  trauma: "Haber vivido eso, y que siga volviendo, es muchísimo."
  hopeless:
    - "Cuando todo se ve tan oscuro, pasar el día ya es un esfuerzo."
    - "Cuando nada cambia durante tanto tiempo, cuesta creer que algo pueda cambiar."
    - "Sentirse sin salida agota, y no tienes que encontrarla a solas."
  afraid:
    - "Suena a mucho miedo, y es normal que te afecte así."
    - "Un miedo así es difícil de llevar."
  reason:
    - "Se nota cuánto te importa, y vale la pena aferrarse a eso."
    - "Dice mucho que te aferres a eso, incluso ahora."
  memory:
    - "Gracias por hablarme de esa persona. Se nota cuánto la quieres."
    - "Es un recuerdo precioso, y cuesta mucho vivir sin eso."
  about.grief: "¿Me cuentas un poco de quien extrañas?"
  about.breakup: "¿Qué ha sido lo más duro desde que cambió la relación?"
  about.work_loss: "¿Cómo han sido los días sin el trabajo?"
  about.money: "¿Cuál de los problemas de dinero aprieta más?"
  about.burden: "¿Qué te ha hecho sentir que eres un peso para los demás?"
  about.bullied: "¿Desde cuándo te tratan así?"
  about.ill: "¿Qué es lo que más extrañas de lo que te ha quitado la salud?"
  about.exams: "Con los estudios, ¿qué es lo que más temes que pase ahora?"
  about.lonely: "¿Cuándo pesa más la soledad?"
  about.ashamed: "¿Qué es lo que más te reprochas?"
  about.worn_out: "¿Qué es lo que más te está agotando?"
  about.family: "¿Qué te gustaría que tu familia entendiera?"
  about.trauma: "No hace falta repasar lo que pasó. ¿Cuándo es peor para ti?"
  about.hopeless: "¿Cuándo empezaste a sentirte así?"
  about.afraid: "¿Qué es lo que más te asusta de todo esto?"
  come_back:
    - "Quiero saber más, en cuanto te pregunte por tu seguridad."
    - "Te sigo escuchando, y necesito preguntarte una cosa más."
  unread:
    - "Gracias por responder, y quiero entender bien esta parte."
    - "Ten paciencia conmigo, porque tu respuesta a esto importa."
  quote:
    - "Dijiste: \"{words}\"."
    - "Escribiste: \"{words}\"."
    - "\"{words}\", me dices."
  hurting:
    - "Suena a que duele de verdad, y lo siento."
    - "Con razón te pesa tanto."
    - "Es duro cargar con eso cada día."
  suicidal:
    - "Tiene que doler muchísimo para que morir parezca una salida."
    - "Te creo que es así de duro, y quiero que sigas aquí."
  abused:
    - "Nadie merece ese trato, y tú no lo provocaste."
    - "Te creo, y eso no está bien."
  hiding:
    - "Guardártelo debe de haber sido agotador, e hizo falta valor para decirlo aquí."
    - "Aparentar estar bien sintiendo esto cuesta muchísimo, y aquí no hace falta."
  regret: "Darle vueltas así es un tormento, y entonces no podías saber lo que sabes ahora."
  caring: "Cuidar de alguien con tan poco descanso y ayuda agota a cualquiera, y tú también necesitas cuidados."
  let_down: "Pediste ayuda y no recibiste lo que necesitabas. Falló la ayuda, no tú."
  rejected: "Que te rechacen por ser quien eres duele muy hondo, y no hay nada malo en ti."
  addiction: "Luchar contra algo que tira tan fuerte es difícil, y una caída no te deja sin remedio."
  angry: "Tanta rabia suele tener mucho dolor debajo, y aquí puedes decirlo."
  only_relief: "Ha sido tu forma de aguantar, y no te voy a regañar. El dolor que hay detrás merece cuidado."
  about.caring: "Si alguien se ofreciera, ¿en qué querrías más una mano?"
  about.let_down: "¿Qué necesitabas de ellos y no te dieron?"
  about.rejected: "¿Hay algún lugar, o alguien, con quien puedas ser tú?"
  about.addiction: "¿Qué ha estado pasando últimamente alrededor de eso?"
  matters:
    - "Gracias por dejarme saber eso."
    - "Eso me ayuda a ver cómo es esto para ti."
    - "Entiendo que eso no se te vaya de la cabeza."
    - "Es mucho lo que llevas por dentro."
  numb:
    - "No sentir nada puede ser tan duro como sentir demasiado, y suele llegar tras cargar mucho durante mucho tiempo."
    - "Ir en automático, con todo sin color, es muy solitario."
  about.numb: "¿Qué disfrutabas antes de que todo se apagara?"
  overwhelmed:
    - "Suena a que todo te cae encima a la vez, sin espacio para respirar."
    - "Que te cueste con tanto encima no significa que seas débil."
  about.overwhelmed: "Si te pudieran quitar una cosa de encima esta semana, ¿cuál sería?"
  parenting: "Muchas madres y padres sienten esto y temen decirlo. Habla de las pocas fuerzas que te quedan, y no de cómo eres con tus hijos."
  about.parenting: "¿Quién te cuida a ti, mientras tú cuidas?"
  why_me: "Es una pregunta muy dolorosa con la que quedarse, y no significa que haya algo malo en ti."
