id: relative.stop
workflow: action
action: relative.stop
description: End a relative's daily check-in.
slots:
  who:
    about: the relative
rules:
  - >-
    <look_in> + <relative> + <remove>, ^ dont, ^ do not, no need, ya no, mat + !<feeling>, <remind>, <reminder>,
    <help>, wont, doesnt
triggers:
  en:
    examples:
      - stop checking in on my mum
      - cancel dad's daily check-in
      - stop texting my mother
      - end the check-ins for grandad
      - my uncle's moved in with us so cancel his check-in
  es:
    examples:
      - deja de escribirle a mi mamá
      - cancela el chequeo diario de mi papá
      - quita el mensaje diario de mi padre
      - no le mandes más mensajes a mi tía
      - suspende el chequeo de mi madre
  hi:
    examples:
      - माँ का चेक इन बंद कर दो
      - पापा का हाल पूछना बंद करो
      - नानी को रोज़ मैसेज करना बंद करो
      - दादाजी का हालचाल पूछना बंद कीजिए
  hi-Latn:
    examples:
      - mummy ka check in band kar do
      - papa ka daily check in cancel karo
      - papa ko daily message mat bhejo
      - nani ka check in ab nahi chahiye
      - papa ko roz message karna band kar do
