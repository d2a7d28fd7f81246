id: list.show
workflow: action
action: list.show
description: Show a named list, or which lists there are.
slots:
  list:
    about: the name of the list
rules:
  - '@task + whats left $, what is left $, que falta $, que me falta $, que me queda $, kya bacha, क्या बचा + @short + !<feeling>'
  - >-
    <list> + <show> + !<gratitude>, <reminder>, <appointment>, <habit>, ^ que lista, <feeling>, <add>, what a, ^
    list, waiting list, lista de espera
  - >-
    ^ my lists, ^ mis listas, ^ my shopping list $, ^ shopping list $, ^ mi lista, ^ lista de, ^ meri list + @short
    + !<feeling>, @colon, es, is, hai, esta
  - >-
    ^ what do i need, ^ que tengo que, ^ que falta, ^ que me falta, kya kya + to buy, from the shop*, from the store,
    comprar, kharid*, lana hai
cues: <list>
meanings: [show_list]
triggers:
  en:
    examples:
      - what's on my shopping list
      - show my lists
      - read me the packing list
      - shopping list please
      - what's left on the list
      - what lists do I have
      - show me a list of my groceries
      - what do I need from the shop
      - can I have my christmas list
  es:
    examples:
      - ¿qué hay en mi lista de la compra?
      - muéstrame mis listas
      - pásame la lista del super
      - ¿qué falta comprar?
      - enséñame la lista de la farmacia
  hi:
    examples:
      - सामान की लिस्ट दिखाओ
      - मेरी सूची में क्या है
      - लिस्ट पढ़कर सुनाओ
      - सब्ज़ी की सूची भेजिए
      - खरीदारी की सूची क्या है
  hi-Latn:
    examples:
      - shopping list dikhao
      - meri list me kya kya hai
      - meri lists batao
      - diwali wali list me kya h
      - list dikha na
