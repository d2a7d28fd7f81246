# How an imported list may name its columns, and what its cells may say.

# Each field's headings, the likeliest first: a sheet may have both `mobile` and `phone`.
# The number's are first each of `phones`, alone or with one of `endings`.
phones: [mobile, cell, cellphone, cell_phone, mobile_phone, celular, movil, मोबाइल, whatsapp, sms, phone, telephone, tel, telefono, फोन]
endings: ["", _number, _no, _num, _नंबर]
headings:
  number: [contact_number, contact_no, numero_de_telefono, number, numero, नंबर, urn_tel, urn_whatsapp]
  name: [full_name, name, nombre, नाम, naam, preferred_name, first_name, firstname, forename, given_name]
  surname: [last_name, lastname, surname, family_name, apellido, apellidos]
  language: [language, preferred_language, lang, idioma, भाषा, bhasha]
  zone: [time_zone, timezone, tz, zona_horaria, zone]
  country: [country, pais, देश]
  channel: [channel, canal]
  group: [group, groups, grupo, grupos, समूह]

# Regular expressions for the label beside a number in a contacts export.
mobile_label: "mobile|cell|celular|movil|iphone|whatsapp|मोबाइल"
own_label: "|home|work|main|other|personal|casa|trabajo|principal|otro"

channels: {sms: sms, text: sms, whatsapp: whatsapp, wa: whatsapp}

# Short names of time zones: those of the US and Canada, and those that mean the main zone of these countries.
american_zones:
  America/New_York: [eastern, et, est, edt]
  America/Chicago: [central, ct, cst, cdt]
  America/Denver: [mountain, mt, mst, mdt]
  America/Los_Angeles: [pacific, pt, pst, pdt]
main_zones: {gmt: [GB, IE], bst: [GB], utc: [GB, IE], ist: [IN, IE], cet: [ES], cest: [ES]}
