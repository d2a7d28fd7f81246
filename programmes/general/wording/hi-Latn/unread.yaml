unread:
  first: "Sorry, mujhe yeh bhasha padhni nahi aati. Mujhe Hindi, English aur Spanish aati hain. {line} Emergency mein {emergency} par call karein. Kisi insaan ke liye HUMAN bhejein, ya message band karne ke liye STOP."
  again: "Sorry, yeh bhi mujhse padha nahi gaya. {line} Kisi insaan ke liye HUMAN bhejein."
