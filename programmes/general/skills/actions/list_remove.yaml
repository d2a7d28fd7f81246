id: list.remove
workflow: action
action: list.remove
description: Take things off a named list, or clear it.
slots:
  list:
    about: the name of the list
  items:
    about: what to take off
rules:
  - le aayi, le aaya, le liya, ले आया, ले आई + hata do $, हटा दो $ + @short + !<medicine>, <reminder>
  - >-
    <list> + <remove> + !<gratitude>, <reminder>, <appointment>, <feeling>, ticked, crossed, got everything, finally
  - '@list + <remove> + @short + !<gratitude>, <reminder>, <appointment>, <feeling>'
cues: <list>
meanings: [remove_from_list, delete_list]
triggers:
  en:
    examples:
      - remove milk from my shopping list
      - cross eggs off the list
      - clear my packing list
      - take cheese off my list
      - tick off rice on the shopping list
      - wipe the to do list
      - remove apples from groceries
      - bought the oranges, take them off the list
      - delete the christmas list
  es:
    examples:
      - quita la leche de la lista de la compra
      - borra mi lista del súper
      - ya compré el café, quítalo de la lista
      - vacía la lista
      - elimina gasas de la lista
  hi:
    examples:
      - लिस्ट से दूध हटा दो
      - सामान की सूची खाली कर दो
      - आलू को लिस्ट से काट दो
      - नमक ले लिया, लिस्ट से हटा दो
  hi-Latn:
    examples:
      - shopping list se doodh hata do
      - list clear kar do
      - bread list se nikal do
      - list se anda hatao
      - namak list se delete
