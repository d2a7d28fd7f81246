id: list.add
workflow: action
action: list.add
description: Add things to a named list, such as shopping.
slots:
  list:
    about: the name of the list
  items:
    about: what to add
unlike:
  doctor.add: Something to ask a clinician is doctor.add.
  note.add: An item for a named list is list.add. A sentence to keep is note.add.
rules:
  - >-
    @list.add + <one_more> + @short + !<feeling>, <remove>, <question>, <clock>, <day>, <remind>, <reminder>,
    <appointment>, i, im, ive, you, me, he, she, we, they, it, its, thats, is, was, thanks, yo, es, esta, gracias,
    main, mujhe, hai
  - ^ todo $, ^ to do $, ^ shopping $, ^ groceries $ + @colon + !?, <feeling>
  - <list> + @colon + @task + !?, <show>, <gratitude>, <reminder>, <remove>, <feeling>
  - <list> + <add> + !<gratitude>, <reminder>, <appointment>, <remove>
  - >-
    @list + <add>, ^ also, ^ tambien, too $, as well $, bhi + @short + !<feeling>, <remove>, i, im, you, me, yo,
    main, mujhe, <note>, <sleep>, <activity>, <gratitude>, <reminder>, <appointment>
  - <list> + ^ need, ^ we need, ^ i need + on the, on my, on our + !?, need to, <remove>, <reminder>, waiting list, wait list
  - ^ shopping list, ^ grocery list, ^ lista de compras, ^ lista del super + @colon
  - >-
    low on, nearly out of, almost out of, running low, esta acabando, esta terminando, queda poco, casi no queda,
    casi no hay + @task + @short + !?, <feeling>, <list>, <remove>, <remind>, <reminder>
cues: <list>
meanings: [add_to_list, new_list]
triggers:
  en:
    examples:
      - add milk and eggs to my shopping list
      - put sunscreen on the packing list
      - start a list called birthday ideas
      - can you put cheese on my list
      - 'shopping list: rice, dal, onions'
      - add call the plumber to my to-do
      - add apples to groceries
      - make me a packing list
      - oranges onto the shopping list pls
      - I need bin bags on the list
      - create a christmas list
  es:
    examples:
      - añade leche y huevos a la lista de la compra
      - pon pilas en mi lista del súper
      - incluye café en la lista del super
      - hazme una lista de regalos
      - en la lista de la farmacia pon gasas
  hi:
    examples:
      - सामान की लिस्ट में दूध और अंडे जोड़ दो
      - सूची में चावल लिख दो
      - 'सब्ज़ी की लिस्ट बनाओ: आलू, टमाटर'
      - सूची में दाल भी जोड़ना
      - खरीदारी की सूची में नमक
  hi-Latn:
    examples:
      - shopping list mein doodh add kar do
      - sabzi ki list me pyaaz daal do
      - list me bread bhi daal dena
      - ek nayi list banao diwali ke liye
      - shopping list me namak bhi
