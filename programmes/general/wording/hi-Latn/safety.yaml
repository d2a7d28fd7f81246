safety:
  ask:
    - Seedha poochun, kya aapke mann mein suicide ke khayal aa rahe hain?
    - Jab sab itna bhaari lagta hai, to kya apni jaan lene ka khayal aata hai?
    - Andaaze se behtar hai pooch lena, kya aapko suicide ka khayal aa raha hai?
  label:
    "yes": "Haan"
    unsure: "Pata nahi"
    "no": "Nahi"
  unclear: "Yeh sawaal isliye hai ki aapki suraksha maayne rakhti hai, aur yahan har jawab theek hai. Kya aapko suicide ke khayal aate rahe hain?"
  silence: "Aapka jawab nahi aaya, aur iska jawab dena mushkil ho sakta hai. Jab chahein likhein, ek shabd bhi kaafi hai. {line}"
  relieved:
    - Jawab dene ke liye shukriya, yeh jaanna achha hai. Aap par jo beet rahi hai, woh phir bhi maayne rakhti hai.
    - Theek hai, saaf batane ke liye shukriya. Kabhi yeh badle to yahan zaroor kahein.
    - Yeh jaanna achha hai. Uske bina bhi waqt bahut mushkil ho sakta hai, chahein to aur batayein.
  listening:
    - Aapki baat mujh tak pahunch rahi hai, aur isme kuch bhi bojh nahi.
    - Likhte rehne ke liye shukriya. Theek is waqt kya haal hai?
    - Jaise bhi baat nikle, waise kahein.
    - Achha hai ki baat jaari hai. Abhi aapke saath kya chal raha hai?
    - Ek baar mein do-chaar shabd bhi kaafi hain.
    - Sab kuch samjhana zaroori nahi. Jo hissa mann ho, wahi kahein.
    - Yeh batane ke liye shukriya. Abhi sabse zaroori kya lag raha hai?
    - Ek ek message karke chalte hain.
    - Aapki yeh baat maayne rakhti hai.
    - Achha kiya jo reply kiya. Is pal kaisa lag raha hai?
  emergency:
    - "Ismein kisi ke wahan pahunchkar madad karne ki zaroorat hai, jo mere bas mein nahi."
    - "Pata hai ki fikr ki bahut baatein hain, phir bhi sabse pehle doctor ko dikhana hai."
    - "Pata hai ki yeh bahut bhaari hai, aur har minute keemti hai."
  call_now:
    - Madad raaste mein nahi hai to abhi {emergency} par call karein; hai, to unki baat maanein aur kuch badle to phir call karein.
    - "{emergency} par call karke yahi batayein, chahe pehle call ho chuki ho."
    - Madad ab tak nahi pahunchi to {emergency} par call karein, woh batayenge ki kya karna hai.
  if_unwell:
    - Kisi ki tabiyat ab bhi kharab ho ya bigde to {emergency} par call karein.
    - Ab bhi madad chahiye to please {emergency} par call karein.
  if_in_danger:
    - Is waqt kisi ko chot ya khatra ho to {emergency} par call karein.
    - Wahan khatra ho to please {emergency} par call karein.
  death: Bahut afsos hai, yeh bahut bada sadma hai. Ab tak madad nahi pahunchi ho, to phir bhi {emergency} par call karein.
  in_care: Achha hai ki madad mil gayi. Unhein sab batayein, aur jab mann ho yahan likhein.
  no_answer:
    - Kisi ko pukarein aur jawab na mile to dukh hota hai, afsos hai.
    - Afsos hai, aapki baat kisi tak pahunchni chahiye.
  cannot_call:
    - Call karna mushkil ho sakta hai, aur yahan likhte rehna bhi theek hai.
    - Koi baat nahi, bolkar kehna hi akela raasta nahi.
  ask_for_staff: Team ke kisi member se yahin likhkar baat karne ko kehna ho to HUMAN bhejein.
  resting:
    - Ummeed hai aaram mile, par koi dawa li ho ya chot lagi ho to pehle {emergency} par call karein.
    - Aaram se madad mil sakti hai, par kuch liya ho ya chot ho to pehle {emergency} par call karein.
  away:
    - Bahut achha kiya, kyunki thodi doori se agle ghante zyada safe ho jaate hain.
    - Yeh aasaan nahi raha hoga, aur yeh badi baat hai.
  unharmed:
    - Yeh jaankar raahat hui, aur nuksaan wali cheezein door rahein to aur achha.
    - Yeh sunkar raahat hui, aur aapki takleef phir bhi maayne rakhti hai.
  reached:
    - Achha laga ki is waqt yeh bojh sirf aap par nahi hai.
    - Kisi ko saath lene mein himmat lagti hai, aur aapne woh kiya.
    - Yeh sunkar achha laga. Jab tak mann ho, yahan bhi likhte rahein.
  self_blame:
    - "Yeh aapki galti nahi hai. Aapne kuch bhi kaha ya kiya ho, usse kisi ko aapko chot pahunchane ka haq nahi milta."
    - "Bahut logon ko aisa lagta hai, par dosh chot pahunchane wale ka hota hai."
  disbelieved:
    - Yakeen na kiya jaye to dukh hota hai, aur aapki baat seriously suni jaani chahiye.
    - Afsos hai; bolkar aapne sahi kiya, aur sunne wale aur log hain.
  will_tell:
    - "Yeh bahut achha kadam lagta hai, aur ise apne hi shabdon mein kehna kaafi hai."
    - "Aapke saath koi khada ho, yeh aapka haq hai. Sab kuch ek baar mein batana zaroori nahi."
