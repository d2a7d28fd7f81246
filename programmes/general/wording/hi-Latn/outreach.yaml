outreach:
  gently:
    - "Ek baar mein ek din. Aaj wala kaisa hai?"
    - "Aaj ka din ab tak kaisa hai?"
    - "Jawab ki koi jaldi nahi: aaj haal kaisa hai?"
  last: "Iske baad meri taraf se apne aap message nahi aayega. Jab bhi aapka message aayega, yeh phir shuru ho jaayega."
  spike:
    worse: "{when} aapke jawab pehle se kaafi bhaari the, isliye poochna tha. Aaj kaisa hai?"
    better: "{when} haal pehle se kaafi halka laga, yeh acchi baat hai. Aaj kaisa hai?"
  plan:
    ask: "Kuch din pehle aapne apne liye ek chhota kadam socha tha. Use aazmaane ka mauka mila?"
    tried: "Nateeja jo bhi raha, koshish karna aasaan nahi tha. Kaisa raha?"
    not_yet: "Koi baat nahi. Plan aapka hai, woh ruk bhi sakta hai aur badal bhi."
  label:
    tried: "Try kiya"
    not_yet: "Abhi nahi"

template:
  nudge: "Aapke liye ek chhota follow-up sawaal hai. Use dekhne ke liye koi bhi message bhejein, ya yeh messages band karne ke liye STOP bhejein."

bereavement:
  sorry: "Bahut afsos hai. Itni dekhbhal ke baad yeh bahut bada dukh hai, aur ise mehsoos karne ka koi sahi ya galat tareeka nahi."
  stopped: "Dekhbhal se jude sawaal aur follow-up ab nahi aayenge."
  reminders: "Yeh reminders band kar diye hain: {which}."
  watch: "Unke liye roz ka check-in band ho gaya hai."
  other_reminders: "Baaki reminders waise hi hain; \"mere reminders dikhao\" likhne par dikhenge."
  still_here: "Team ke liye note chhod diya hai, taaki aapko dobara batana na pade. Yahan kisi bhi samay likhein."
  checkin:
    - "Bas ek chhota sa namaste. Mann ho to likhein, na ho to koi baat nahi."
    - "Aaj ka din jaisa bhi ho, yahan kaha ja sakta hai. Jawab dena zaroori nahi."
    - "Aaj koi sawaal nahi. Unke baare mein ya kisi bhi baare mein baat karni ho to likhein."

sealed:
  ask: "Yeh {companion} hai. Number kisi aur ke paas ja sakte hain, isliye purani baatein lock hain. Pehle baat hui hai to aapne kaun sa naam bataya tha? Nahi hui to NEW bhejein."
  ask_staff: "Yeh {companion} hai. Number kisi aur ke paas ja sakte hain, isliye purani baatein tab tak lock rahengi jab tak team na khole. Team ke liye HUMAN, ya nayi shuruaat ke liye NEW bhejein. Apna haal ab bhi bataya ja sakta hai."
  wrong: "Mere paas yeh naam nahi hai. Doosra naam batayein, team ke liye HUMAN bhejein, ya nayi shuruaat ke liye NEW."
  open: "Phir se swagat hai, {name}. Sab waisa hi hai jaisa aapne chhoda tha. Itne din kaise rahe?"
  afresh: "Nayi shuruaat se is number ki saari purani baatein hamesha ke liye mit jaayengi. Aisa karna ho to HAAN likhein."
  erased: "Ho gaya: is number ki purani baatein mit gayi hain. Shuru karna ho to koi bhi message bhejein."
  soon: "Bahut dinon se aapka koi message nahi aaya. Reminders jaari rakhne ke liye koi bhi message bhejein."
