safety:
  family:
    - "Ismein bahut kuch parivaar se juda hai, isliye yeh aur gehra chubhta hai."
    - "Ghar mein samjhe jaane ki chaah koi badi maang nahi hai."
  trauma:
    - "Woh sab jhelna, aur phir uska baar-baar lautna, bahut bhaari hai."
    - "Jo hua woh aapne nahi chuna tha, aur uska ab tak jakde rakhna samajh aata hai."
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
  about.ill: "Iske saath jeene mein sabse mushkil kya hai?"
  about.exams: "Padhai ko lekar ab sabse bada darr kya hai?"
  about.lonely: "Akelapan sabse zyada kab chubhta hai?"
  about.ashamed: "Sharmindagi sabse zyada kahan chubhti hai?"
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
  caring:
    - "Itne kam aaram aur madad ke saath kisi ki dekhbhal kisi ko bhi thaka degi, aur dekhbhal aapko bhi chahiye."
    - "Kisi se pyaar hote hue bhi apni taakat ki had aa sakti hai."
  let_down:
    - "Aapne madad maangi aur jo chahiye tha woh nahi mila. Yeh kami us madad ki hai, aapki nahi."
    - "Aise niraash kiye jaane ke baad bharosa na hona swabhavik hai."
  rejected:
    - "Apni pehchaan ki wajah se thukraya jaana bahut chubhta hai, aur aap jaise hain usmein kuch galat nahi."
    - "Apne jaisa hone aur pyaar paane mein se ek chunna pade, aisa kabhi nahi hona chahiye."
  addiction:
    - "Itni zor se kheenchne wali aadat se ladna mushkil hai, aur phisalne se madad ke raaste band nahi hote."
    - "Yeh aksar thodi raahat paane se shuru hota hai, aur raahat ki zaroorat mein sharm ki koi baat nahi."
  angry:
    - "Itne gusse ke neeche aksar bahut chot hoti hai, aur use yahan kehna theek hai."
    - "Gussa aana jaayaz hai, aur use yahan shabdon mein kehne se kisi ka nuksaan nahi hota."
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
  about.numb: "Sab kuch kab se itna pheeka lag raha hai?"
  overwhelmed:
    - "Lagta hai sab kuch ek saath aap par aa pada hai, saans lene ki bhi jagah nahi."
    - "Itne bojh mein ladkhadana kamzori nahi hai."
  about.overwhelmed: "Is hafte koi ek bojh hat sakta, to kaun sa hatta?"
  parenting:
    - "Bahut se maa-baap aisa mehsoos karte hain aur kehne se darte hain. Yeh batata hai ki taakat kitni kam bachi hai, aapki parvarish ka mol nahi."
    - "Iska itna bhaari lagna hi dikhata hai ki bachche aapke liye kitne aham hain."
  about.parenting: "Unka khayal rakhte-rakhte, aapka khayal kaun rakhta hai?"
  why_me: "Yeh sawaal mann mein reh jaaye to bahut dukhta hai, aur iska matlab yeh nahi ki aap mein koi khot hai."
  wants_it_to_stop:
    - "Lagta hai sabse zyada chaah yahi hai ki yeh dard ruk jaaye, aur yeh koi bhi chahega."
    - "Is sab se chhutkaare ki chaah batati hai ki kitne samay se chain nahi mila."
  join_them:
    - "Unke paas jaane ki chaah us gehre pyaar se aati hai, aur aapki apni zindagi ab bhi maayne rakhti hai."
    - "Peeche reh jaane wala hona bahut hi mushkil hai."
  torn:
    - "Yaani ek hissa jaana chahta hai aur ek rukna. Mera saath us rukne wale hisse ke saath hai."
    - "Is tarah dono taraf khinchna bahut thakata hai."
  comes_and_goes:
    - "Yeh pata hona kaam ka hai ki yeh kab sabse zyada hota hai, kyunki taiyaari unhi ghadiyon ki karni hai."
    - "Iska baar-baar laut aana thaka deta hai."
  long_time:
    - "Iske saath jeete hue bahut lamba samay ho gaya hai."
    - "Itne samay tak aapne nibhaya hai, aur iski keemat chukayi hai."
  quarrel:
    - "Jab sabse kareebi rishte mein hi chot lage, to kahin sukoon nahi milta."
    - "Kisi apne se itni doori mehsoos hona akela kar deta hai."
  about.quarrel: "Unse sabse zyada kis cheez ki zaroorat hai, jo mil nahi rahi?"
  friends:
    - "Jin par bharosa tha, unhi se kinaare kar diya jaana bahut chubhta hai."
    - "Dosti ka chhootna sachcha nuksaan hai, chahe koi use waisa na maane."
  about.friends: "Is tarah alag pad jaana kaisa raha hai?"
  work_stress:
    - "Roz aise kaam par lautna jo nichod de, bahut bhaari padta hai."
    - "Kisi bhi naukri ki keemat itni nahi honi chahiye."
  about.work_stress: "Kaam ki kaun si baat ghar tak peechha karti hai?"
  legal: "Zindagi ka itna kuch doosron ke faisle par tika ho, to dabaav bhayanak hota hai."
  about.legal: "Ismein sabse zyada kya khone ka darr hai?"
  sleepless:
    - "Neend na mile to sab kuch aur andhera, aur bhaari lagne lagta hai."
    - "Raatein bahut lambi lagti hongi."
  about.sleepless: "Aapki raatein kaisi beet-ti hain?"
  body: "Apne hi shareer se ladaai ho, to usse bachne ki koi jagah nahi rehti."
  far_from_home: "Apno aur apni jagah se door yeh sab sehna aur bhi mushkil hai."
  about.far_from_home: "Ghar se itni door rehne mein sabse kathin kya hai?"
  dismissed:
    - "Itni sachchi takleef ko taal diya jaaye to chot lagti hai, aur yahan aisa nahi hoga."
    - "Aapki baat suni jaani chahiye thi."
  about.dismissed: "Uski jagah unse kya sunna achha lagta?"
  anxious:
    - "Jo mann kabhi shaant hi na ho, uske saath jeena thaka deta hai."
    - "Har waqt kisi anhoni ke liye tane rehna saari taakat le leta hai."
  about.anxious: "Is waqt kaun si chinta sabse zyada shor kar rahi hai?"
  about.hiding: "Kisi ko pata chal jaaye, to kya hone ka darr hai?"
  about.torn: "Rukne wala hissa kis cheez ko thaame hue hai?"
  controlled: "Is tarah nazar rakhna aur sabse kaat dena bhi abuse hai, aur ghutan hona swabhavik hai."
  their_signs:
    - "Isse kisi bhi apne ko chinta hogi, aur jo aapne dekha us par bharosa karna sahi hai."
    - "Yeh dekhna mushkil hai, aur jo bhi unki madad kare use theek yahi batana achha rahega."
    - "Aapne bahut dhyaan rakha hai, aur yeh maayne rakhta hai."
  relapsed:
    - "Ek mushkil raat us samay ko nahi mitati jo aapne iske bina bitaya, aur wahan tak ki saari mehnat ab bhi gini jaati hai."
    - "Isse nikalte hue zyadatar log phisalte hain, aur yeh shuruaat par lautna nahi hai."
  remorse: "Itna guilt dhona bahut takleef deta hai. Yeh isliye itna dukhta hai ki aapko parwah hai, aur iski keemat aapki jaan nahi hai."
  about.remorse: "Uska kaun sa hissa baar-baar mann mein lautta hai?"
  no_bond: "Bahut se parents woh mehsoos nahi karte jiski ummeed thi, aur kehne se darte hain. Isse aap bure nahi ho jaate, aur doctor ki madad se yeh aksar badal jaata hai."
  wants_them: "Unki zaroorat mehsoos hona natural hai. Jiski sabse zyada zaroorat ho wahi na ho, to bahut dukhta hai."
  about.unnamed: "Ho sake to is baare mein thoda aur batayein."
  misses:
    - "Jo cheez aapka itna bada hissa thi, uska chhin jaana sachcha dukh hai."
    - "Jisne itna kuch diya, uski kami khalna laazmi hai."
  ashamed.pictures: "Aapko aise kisi ne dhokha diya hai jo yeh jaanboojhkar karta hai. Sharm use aani chahiye, chahe aapne kuch bheja ho ya paise diye hon, isliye ab aur kuch na bhejein."
