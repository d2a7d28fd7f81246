several:
  passed_over: "\"{words}\" पर कुछ नहीं किया गया। चाहें तो इसे अलग से भेज दें।"
  unset: "\"{words}\" अभी नहीं लगा है। {question}"
  next: "\"{words}\" के लिए: {question}"
