safety:
  family:
    - "Mucho de esto tiene que ver con la familia, y por eso duele más hondo."
    - "Querer que te entiendan en casa no es pedir demasiado."
  trauma:
    - "Haber vivido eso, y que siga volviendo, es muchísimo."
    - "Lo que pasó no lo elegiste, y es comprensible que aún te atrape."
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
  about.ill: "¿Qué es lo más duro de vivir con eso?"
  about.exams: "Con los estudios, ¿qué es lo que más temes que pase ahora?"
  about.lonely: "¿Cuándo pesa más la soledad?"
  about.ashamed: "¿Dónde aprieta más la vergüenza?"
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
  caring:
    - "Cuidar de alguien con tan poco descanso y ayuda agota a cualquiera, y tú también necesitas cuidados."
    - "Se puede querer a alguien y aun así no poder más."
  let_down:
    - "Pediste ayuda y no recibiste lo que necesitabas. Falló la ayuda, no tú."
    - "Es normal desconfiar después de que te fallaran así."
  rejected:
    - "Que te rechacen por ser quien eres duele muy hondo, y no hay nada malo en ti."
    - "Nunca deberías tener que elegir entre ser tú y que te quieran."
  addiction:
    - "Luchar contra algo que tira tan fuerte es difícil, y una caída no te deja sin remedio."
    - "Suele empezar como una forma de aliviarse, y necesitar alivio no es ninguna vergüenza."
  angry:
    - "Tanta rabia suele tener mucho dolor debajo, y aquí puedes decirlo."
    - "Tienes derecho a sentir rabia, y ponerla en palabras aquí no daña a nadie."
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
  about.numb: "¿Desde cuándo está todo así de apagado?"
  overwhelmed:
    - "Suena a que todo te cae encima a la vez, sin espacio para respirar."
    - "Que te cueste con tanto encima no significa que seas débil."
  about.overwhelmed: "Si te pudieran quitar una cosa de encima esta semana, ¿cuál sería?"
  parenting:
    - "Muchas madres y padres sienten esto y temen decirlo. Habla de las pocas fuerzas que te quedan, y no de cómo eres con tus hijos."
    - "Que te pese tanto muestra cuánto te importan tus hijos."
  about.parenting: "¿Quién te cuida a ti, mientras tú cuidas?"
  why_me: "Es una pregunta muy dolorosa con la que quedarse, y no significa que haya algo malo en ti."
  wants_it_to_stop:
    - "Parece que lo que más quieres es que pare el dolor, y cualquiera lo querría."
    - "Desear un respiro de todo dice cuánto llevas sin tener uno."
  join_them:
    - "Querer volver a estar con esa persona nace de cuánto la quieres, y tu vida sigue importando."
    - "Ser quien se queda es muy, muy duro."
  torn:
    - "Una parte de ti quiere irse y otra quiere quedarse. Yo estoy del lado de la que se queda."
    - "Sentir que tiran de ti hacia los dos lados agota."
  comes_and_goes:
    - "Saber cuándo golpea más fuerte sirve, porque esos son los momentos para los que prepararse."
    - "Desgasta que vuelva una y otra vez."
  long_time:
    - "Es mucho tiempo viviendo con esto."
    - "Has seguido adelante todo ese tiempo, y te ha costado."
  quarrel:
    - "Cuando duele con la persona más cercana, no hay dónde descansar de ello."
    - "Es muy solitario sentir tan lejos a quien quieres."
  about.quarrel: "¿Qué es lo que más necesitas de esa persona y no recibes?"
  friends:
    - "Que te deje de lado gente con la que contabas duele mucho."
    - "Perder una amistad es una pérdida de verdad, aunque nadie la trate así."
  about.friends: "¿Cómo ha sido quedarte fuera de eso?"
  work_stress:
    - "Volver día tras día a un trabajo que te machaca pasa factura."
    - "Ningún trabajo debería costarte tanto."
  about.work_stress: "¿Qué parte del trabajo te sigue hasta casa?"
  legal: "Que tanto de tu vida dependa de decisiones ajenas es una tensión terrible."
  about.legal: "¿Qué es lo que más temes perder en esto?"
  sleepless:
    - "Sin dormir, todo se vuelve más oscuro y más difícil de llevar."
    - "Las noches deben de hacerse larguísimas."
  about.sleepless: "¿Cómo son las noches para ti?"
  body: "Estar en guerra con tu propio cuerpo no deja dónde escapar."
  far_from_home: "Pasar por esto lejos de tu gente y de tus lugares lo hace mucho más duro."
  about.far_from_home: "¿Qué es lo más difícil de estar tan lejos de tu tierra?"
  dismissed:
    - "Duele que le quiten importancia a algo tan real, y yo no lo haré."
    - "Merecías que te escucharan."
  about.dismissed: "¿Qué te habría gustado que te dijeran en su lugar?"
  anxious:
    - "Vivir con una mente que no se apaga es agotador."
    - "Estar siempre en guardia ante lo peor se lleva todas tus fuerzas."
  about.anxious: "¿Qué preocupación suena más fuerte ahora?"
  about.hiding: "¿Qué temes que pasaría si alguien lo supiera?"
  about.torn: "¿A qué se aferra la parte que quiere quedarse?"
  controlled: "Que te vigilen y te aíslen así también es maltrato, y con razón te sientes sin salida."
  their_signs:
    - "Eso preocuparía a cualquiera que le quiera, y haces bien en confiar en lo que has notado."
    - "Es duro verlo, y vale la pena contarle a quien le ayude justo lo que me has dicho."
    - "Has estado muy pendiente, y eso importa."
  relapsed:
    - "Una noche dura no borra el tiempo que estuviste sin hacerlo, y todo lo que hiciste para llegar ahí sigue contando."
    - "Las recaídas son parte del camino de casi todos, y no has vuelto al principio."
  remorse: "Cargar con tanta culpa es un tormento. Duele así porque te importa, y no es algo que debas pagar con tu vida."
  about.remorse: "¿A qué parte vuelves una y otra vez?"
  no_bond: "Muchas madres y padres no sienten lo que esperaban, y les da miedo decirlo. Eso no dice nada malo de ti, y con ayuda médica suele cambiar."
  wants_them: "Es natural que necesites a esa persona. Duele muchísimo cuando justo ella no está."
  about.unnamed: "Cuéntame un poco más de eso, si puedes."
  misses:
    - "Perder algo que era tan parte de ti es un duelo de verdad."
    - "Con razón lo extrañas, con todo lo que te daba."
  ashamed.pictures: "Te engañó alguien que hace esto a propósito. La vergüenza es suya, aunque enviaras algo o hayas pagado, así que no mandes nada más."
