several:
  passed_over: "I haven't done anything with \"{words}\". Send it by itself if you want me to."
  unset: "\"{words}\" isn't set yet. {question}"
  next: "About \"{words}\": {question}"
