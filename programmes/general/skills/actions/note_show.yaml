id: note.show
workflow: action
action: list.show
options:
  list: notes
description: Show their notes.
rules:
  - <note> + <show> + !<feeling>, <add>, <remove>, what a, que nota, que mala
  - ^ my notes $, ^ notes $, ^ mis notas $, ^ mere notes $, ^ मेरे नोट्स $
  - >-
    ^ what did i, ^ what have i, ^ que, maine kya + write down, written down, jot*, noted, anote, apunte, anotado,
    note kiya, likha tha, likhwaya + !<doctor>
cues: <note>
triggers:
  en:
    examples:
      - show my notes
      - what notes have I saved?
      - notes
      - read my notes back
      - pull up the note about the car
      - what notes do I have
  es:
    examples:
      - muéstrame mis notas
      - ¿qué notas tengo guardadas?
      - ¿qué apunté del coche?
      - ver notas
      - ¿qué tengo en mis notas?
  hi:
    examples:
      - मेरे नोट्स दिखाओ
      - मैंने क्या नोट किया था
      - नोट्स में क्या लिखा है
      - नोट पढ़कर सुनाओ
  hi-Latn:
    examples:
      - mere notes dikhao
      - maine kya note kiya tha
      - notes batao mere
      - maine kya likhwaya tha
      - notes kya kya hai
      - maine kya kya note kiya tha
