id: note.add
workflow: action
action: list.add
options:
  list: notes
description: Keep a note.
slots:
  items:
    about: the note
rules:
  - >-
    ^ remember + is, are, its + !<remove>, <feeling>, ?, when, what, how, who, where, me, i, we, to, that time, the time
  - <note> + <add> + !<remove>, <show>, <list>, <appointment>, <gratitude>
  - ^ note to self, ^ remember that, ^ take a note, ^ toma nota, ^ nota + !<remove>
  - >-
    ^ write down, ^ write this down, ^ write that down, ^ jot, ^ save this, ^ anota*, ^ apunta*, ^ guarda esto,
    likh lo, likh lena, likh lijiye, likhlo, likh kar rakh*, लिखकर रख*, yaad rakhna ki + !<list>, <appointment>,
    <gratitude>, @add_to_list
cues: <note>
triggers:
  en:
    examples:
      - 'make a note: the spare key is with the neighbour'
      - note that the boiler man comes in April
      - write down that the parking code is 4412
      - 'note: wifi guy coming Tuesday'
      - remember that the car is on level 3
      - keep a note of this, locker 18
      - can you write down gate code 9911
      - quick note - Sam owes me a tenner
      - add to my notes that the fuse box is in the garage
  es:
    examples:
      - 'toma nota: la llave está con la vecina'
      - anota que el plomero viene en abril
      - 'nota: el coche está en el piso 3'
      - anótame que debo 20 a Luis
      - 'guárdame esto: la clave está en el cajón'
  hi:
    examples:
      - 'नोट कर लो: चाबी पड़ोसी के पास है'
      - लिख लो कि गैस वाला अप्रैल में आएगा
      - नोट करो कि गाड़ी तीसरी मंज़िल पर है
      - 'ये लिखकर रख लो: लॉकर 18'
      - याद रखना कि बिजली का मीटर पीछे है
  hi-Latn:
    examples:
      - note kar lo chabi padosi ke paas hai
      - 'ek note save karo: parking B2 me hai'
      - ye note kar lena locker no 18
      - notes me daal do gaadi level 3
      - ek baat note karo, Ravi ko 500 diye
