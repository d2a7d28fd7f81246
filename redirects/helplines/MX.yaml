# Mexico
# No national youth, child protection or domestic violence line was confirmed.
lines:
  emergency:
    name: Emergency services
    purposes: [ambulance, police]
    call: "911"
    hours: 24/7
    checked: 2026-12-25
    sources:
      - https://zamudionoticias.mx/?p=17586
      - phonenumbers 9.0.45 (library metadata)
  linea_de_la_vida:
    name: Línea de la Vida
    purposes: [care, crisis]
    call: "800 911 2000"
    hours: 24/7
    languages: [es]
    checked: 2026-12-25
    sources:
      - https://www.cronica.com.mx/nacional/2025/09/19/jornada-para-la-prevencion-del-suicidio/
      - https://zamudionoticias.mx/?p=17586
      - https://www.eluniversal.com.mx/nacion/promueven-la-linea-de-la-vida-tras-presentar-encuesta-sobre-consumo-de-drogas-asi-puedes-pedir-ayuda/
  consejo_ciudadano:
    # Based in Mexico City. Its WhatsApp and its hours have one source, the first.
    name: Consejo Ciudadano
    purposes: [crisis]
    call: "55 5533 5533"
    whatsapp: "+52 55 5533 5533"
    hours: 24/7
    languages: [es]
    checked: 2026-12-25
    sources:
      - https://889noticias.mx/noticias/seguridad-y-justicia/consejo-ciudadano-ha-logrado-atender-a-casi-3-mil-personas-a-traves-de-su-chat/
      - https://github.com/sandunwira/CrisisHotlines/blob/516785780f96ff39f54e027fceb4e72fd4432dfc/information.json
