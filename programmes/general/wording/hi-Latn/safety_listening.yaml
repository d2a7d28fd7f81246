safety:
  family:
    - "Chot apne hi ghar se mile to bahut gehri lagti hai."
    - "Ghar mein samjhe jaane ki chaah koi badi maang nahi hai."
  trauma: "Woh sab jhelna, aur phir uska baar-baar lautna, bahut bhaari hai."
  hopeless:
    - "Jab sab itna andhera lage, to din kaatna bhi mehnat hai."
    - "Jab itne samay se kuch na badla ho, to yakeen karna mushkil hai ki kuch badal sakta hai."
    - "Itna phansa hua lagna thaka deta hai, aur raasta akele dhoondhna zaroori nahi."
  afraid:
    - "Yeh darane wali baat hai, aur ghabrana swabhavik hai."
    - "Aise darr ke saath rehna mushkil hai."
  reason:
    - "Saaf hai ki yeh aapke liye bahut maayne rakhta hai, ise thaame rahiye."
    - "Aise waqt mein bhi use thaame rehna bahut kuch kehta hai."
  memory:
    - "Unke baare mein batane ke liye shukriya. Dikhta hai ki woh aapko kitne pyaare hain."
    - "Yeh pyaari yaad hai, aur iske bina rehna mushkil."
  about.grief: "Jinki kami khalti hai, unke baare mein thoda batana theek lagega?"
  about.breakup: "Rishta badalne ke baad sabse mushkil kya raha hai?"
  about.work_loss: "Kaam ke bina din kaise kat rahe hain?"
  about.money: "Paison ki kaun si chinta sabse zyada daba rahi hai?"
  about.burden: "Kis baat se lagne laga ki aap doosron par bhaar hain?"
  about.bullied: "Woh kab se aapke saath aisa kar rahe hain?"
  about.ill: "Sehat ne jo chheena, usmein sabse zyada kiski kami khalti hai?"
  about.exams: "Padhai ko lekar ab sabse bada darr kya hai?"
  about.lonely: "Akelapan sabse zyada kab chubhta hai?"
  about.ashamed: "Khud se sabse zyada shikayat kis baat ki hai?"
  about.worn_out: "Sabse zyada kya thaka raha hai?"
  about.family: "Kaash gharwale aapki kaun si baat samajhte?"
  about.trauma: "Jo hua use dohrana zaroori nahi. Yeh sabse zyada kab satata hai?"
  about.hopeless: "Aisa lagna kab shuru hua?"
  about.afraid: "Ismein sabse zyada darr kis baat ka hai?"
  come_back:
    - "Is par aur sunna hai, bas pehle aapki safety ka ek sawaal."
    - "Aapki baat par dhyaan hai, bas ek baat aur poochni zaroori hai."
  unread:
    - "Jawab dene ke liye shukriya, aur yeh hissa theek se samajhna zaroori hai."
    - "Thoda saath dein, kyunki is par aapka jawab maayne rakhta hai."
  quote:
    - "Aapne kaha, \"{words}\"."
    - "Aapne likha, \"{words}\"."
    - "\"{words}\", yeh aapne bataya."
  hurting:
    - "Lagta hai isse sach mein bahut takleef hai, aur mujhe iska dukh hai."
    - "Aise mein mann ka bhaari hona samajh aata hai."
    - "Ise roz saath lekar chalna mushkil hai."
  suicidal:
    - "Dard bahut gehra hoga, tabhi marna ek raasta lag raha hai."
    - "Mujhe yakeen hai ki haal itna bura hai, aur aapka zinda rehna maayne rakhta hai."
  abused:
    - "Kisi ke saath aisa nahi hona chahiye, aur iski wajah aap nahi hain."
    - "Mujhe aap par yakeen hai, aur yeh theek nahi hai."
  hiding:
    - "Ise apne tak rakhna bahut thakane wala raha hoga, aur yahan kehne mein himmat lagi hai."
    - "Andar yeh sab liye bahar theek dikhna bahut mehnat hai, aur yahan uski zaroorat nahi."
  regret: "Baar-baar wahi sochna bahut tadpata hai, par jo aaj pata hai woh tab pata nahi ho sakta tha."
  caring: "Itne kam aaram aur madad ke saath kisi ki dekhbhal kisi ko bhi thaka degi, aur dekhbhal aapko bhi chahiye."
  let_down: "Aapne madad maangi aur jo chahiye tha woh nahi mila. Yeh kami us madad ki hai, aapki nahi."
  rejected: "Apni pehchaan ki wajah se thukraya jaana bahut chubhta hai, aur aap jaise hain usmein kuch galat nahi."
  addiction: "Itni zor se kheenchne wali aadat se ladna mushkil hai, aur phisalne se madad ke raaste band nahi hote."
  angry: "Itne gusse ke neeche aksar bahut chot hoti hai, aur use yahan kehna theek hai."
  only_relief: "Yeh aapka sehne ka tareeka raha hai, aur yahan iske liye koi daant nahi hai. Iske peeche ke dard ko dekhbhal chahiye."
  about.caring: "Koi haath bantane ko kahe, to sabse pehle kis kaam mein madad chahiye hogi?"
  about.let_down: "Unse kya chahiye tha, jo nahi mila?"
  about.rejected: "Koi jagah ya koi insaan hai, jahan aap khulkar apne jaise reh sakein?"
  about.addiction: "In dinon iske aaspaas aur kya chal raha hai?"
  matters:
    - "Yeh baat mujhse baantne ke liye shukriya."
    - "Isse samajh aata hai ki aap par kya beet rahi hai."
    - "Samajh aata hai ki yeh baat mann se kyun nahi jaati."
    - "Mann ke andar bahut kuch chal raha hai."
  numb:
    - "Kuch mehsoos na hona bhi utna hi mushkil hai jitna bahut zyada mehsoos hona, aur aisa aksar lambe samay tak bojh dhone ke baad hota hai."
    - "Jab sab berang ho, tab bas din kaatte jaana bahut akela kar deta hai."
  about.numb: "Sab pheeka padne se pehle aapko kya achha lagta tha?"
  overwhelmed:
    - "Lagta hai sab kuch ek saath aap par aa pada hai, saans lene ki bhi jagah nahi."
    - "Itne bojh mein ladkhadana kamzori nahi hai."
  about.overwhelmed: "Is hafte koi ek bojh hat sakta, to kaun sa hatta?"
  parenting: "Bahut se maa-baap aisa mehsoos karte hain aur kehne se darte hain. Yeh batata hai ki taakat kitni kam bachi hai, aapki parvarish ka mol nahi."
  about.parenting: "Unka khayal rakhte-rakhte, aapka khayal kaun rakhta hai?"
  why_me: "Yeh sawaal mann mein reh jaaye to bahut dukhta hai, aur iska matlab yeh nahi ki aap mein koi khot hai."
