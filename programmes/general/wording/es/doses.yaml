dose:
  already: "Esa toma ya está anotada, {when}: {what}. No la he anotado dos veces."
  ask_another: "Ya anotaste una {when}: {what}. ¿Fue una segunda toma? Responde SÍ para anotarla también, o NO."
  ask_taken: "¿Anoto esta toma: {what}? Responde SÍ o NO."
  ask_take_back: "¿Quito esta toma de tu registro? {dose}. Responde SÍ o NO."
  taken_back: "Quitada de tu registro: {what}, {when}. Tus recordatorios siguen igual."
  nothing_to_undo: "No hay nada más que deshacer. Esa toma ya no está en tu registro."
  none_to_take_back: "Esa toma no está en tu registro, así que no he quitado nada."
undone:
  reminder: "El recordatorio que pediste antes no quedó puesto, porque me faltan datos."
  request: "No he hecho lo que pediste, así que no he guardado ni cambiado nada."
  removal: "No he eliminado nada."
  dose: "No he anotado esa toma."
  note: "En tus notas sigue \"{what}\". Puedes pedirme que borre esa nota."
removal:
  ask_reminder: "¿Elimino este recordatorio: \"{what}\", {schedule}? Responde SÍ o NO."
  ask_items: "¿Quito de {list}: {items}? Responde SÍ o NO."
retimed: "De acuerdo, usaré esa hora."
