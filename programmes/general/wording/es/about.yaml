about:
  privacy: "El equipo puede leer este chat y recibe un aviso si alguien puede estar en peligro; qué hacer entonces lo decide el equipo. Yo no contacto a la policía ni le cuento a tu familia lo que escribes. Tus mensajes se guardan, y un servicio de IA puede procesarlos. Puedes decir \"borra mis datos\"."
  cost: "Nunca te pediré un pago. Pueden aplicarse tus tarifas habituales de mensajes o datos."
