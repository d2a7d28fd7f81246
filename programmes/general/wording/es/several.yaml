several:
  passed_over: "No he hecho nada con \"{words}\". Si quieres, mándamelo aparte."
  unset: "\"{words}\" todavía no está puesto. {question}"
  next: "Sobre \"{words}\": {question}"
