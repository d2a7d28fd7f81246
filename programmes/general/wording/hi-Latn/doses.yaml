dose:
  already: "Yeh dose pehle se note hai, {when}: {what}. Dobara note nahi ki."
  ask_another: "Ek dose pehle se note hai, {when}: {what}. Kya yeh doosri dose thi? HAAN ya NAHI bhejein."
  ask_taken: "Kya ise li hui note kar lein: {what}? HAAN ya NAHI bhejein."
  ask_take_back: "Yeh dose record se hatani hai? {dose}. HAAN ya NAHI bhejein."
  taken_back: "Record se hata di: {what}, {when}. Aapke reminders waise hi hain."
  nothing_to_undo: "Ab undo karne ko kuch nahi hai. Woh dose record se hat chuki hai."
  none_to_take_back: "Aisi koi dose note nahi hai, isliye kuch nahi hataya."
undone:
  reminder: "Pehle maanga gaya reminder nahi laga hai, kyunki uski poori jaankari nahi mili."
  request: "Aapne jo kaha tha woh nahi kiya gaya, isliye kuch set ya change nahi hua."
  removal: "Kuch nahi hataya gaya."
  dose: "Woh dose note nahi ki gayi."
  note: "Aapke notes mein ab bhi \"{what}\" likha hai. Chahein to woh note hatane ko keh dein."
removal:
  ask_reminder: "Yeh reminder hatana hai: \"{what}\", {schedule}? HAAN ya NAHI bhejein."
  ask_items: "Ise hatana hai ({list}): {items}? HAAN ya NAHI bhejein."
retimed: "Theek hai, ab yahi time rahega."
