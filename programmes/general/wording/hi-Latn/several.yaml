several:
  passed_over: "\"{words}\" par kuch nahi kiya gaya. Chahein to ise alag se bhej dein."
  unset: "\"{words}\" abhi nahi laga hai. {question}"
  next: "\"{words}\" ke liye: {question}"
