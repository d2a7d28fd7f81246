# For a message in a language that the programme does not speak. Its own few words are in other_languages/.
unread:
  first: "I'm sorry, I can't read that language. I read English, Spanish and Hindi. {line} In an emergency, call {emergency}. Send HUMAN to ask for a person, or STOP to end all messages."
  again: "I still can't read that, I'm sorry. {line} Send HUMAN to ask for a person."
