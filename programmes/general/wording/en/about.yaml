# Whole replies to "who can read this?" and "is it free?". Reword them if your staff work otherwise.
about:
  privacy: "Staff can read this chat, and are alerted if someone may be in danger; what happens then is their decision. I don't contact police, or tell family what you write. Your messages are kept, and an AI service may process them. You can say \"erase my data\"."
  cost: "I will never ask you for payment. Your usual message or data rates may apply."
