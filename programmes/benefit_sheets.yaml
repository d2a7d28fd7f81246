# What an operator may write in a spreadsheet of benefits.

# The headings of each field. A text's may end in a language, as name_es does, and is otherwise in English.
texts:
  name: name programme program benefit scheme service title
  about: about description summary what_it_is details
  next_step: next_step next_steps first_step how_to_apply
others:
  id: id
  country: country
  zones: zones zone helps_with
  phone: phone telephone tel phone_number telephone_number
  link: link url website web web_address
  source: source sources
  confirmed: confirmed checked verified
  needs: needs
  apply: apply
  cues: cues also_called

# Other ways to write a cell.
zones: {housing: home, financial: money, finance: money, legal: navigation, support: social}
countries: {uk: GB, great britain: GB, usa: US, united states of america: US}
ticks: {x: "yes", ✓: "yes", ✔: "yes", sí: "yes", si: "yes", verdadero: "yes", falso: "no"}
nothing: ["-", –, —, n/a, na, none]
