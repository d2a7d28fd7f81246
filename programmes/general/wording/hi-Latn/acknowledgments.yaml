# The English file says how these are put together. No verb here takes the reader's gender, or the companion's.
# A postposition always follows {topic} and {name}, so they are written to fit before one.
ack:
  loss:
    - "Unke jaane ka bahut afsos hai."
    - "Bahut afsos hai, yeh vidaai bahut mushkil hai."
    - "Kisi apne ko khona bahut bada dukh hai."
  grieving:
    - "Yeh bahut bada bojh peechhe reh gaya hai, aur mujhe afsos hai."
    - "Kisi ke jaane ke baad bahut si mushkil baatein reh jaati hain, aur yahan har baat kahi ja sakti hai."
    - "Kisi ko khone ke baad iska mann mein rehna natural hai."
    - "Isse guzarne ka koi ek sahi tareeka nahi hai, aur aapka koi ehsaas galat nahi hai."
  hopeless:
    - "Lagta hai mann par bahut bhaari bojh hai."
    - "Yeh thakan bahut gehri lagti hai, accha hua aapne kaha."
    - "Jab kuch bhi halka na lage, to sab uthana bahut mushkil hota hai."
  hard:
    - "Yeh mushkil lagta hai, afsos hai."
    - "Yeh aasaan to nahi hai."
    - "Oh, yeh to tough hai."
    - "Sunkar bura laga."
    - "Afsos hai ki aisa hai."
    - "Oh, yeh bhaari padta hoga."
  more_hard:
    - "Isi se yeh aur mushkil ho jaata hai."
    - "Tabhi yeh baat itni bhaari lag rahi hai."
    - "Ab samajh aata hai ki mann aisa kyun hai."
    - "Aisi baat mann mein reh hi jaati hai."
    - "Yeh sab jhelna bahut hai."
    - "Isme kuch bhi chhota nahi hai."
  more_good:
    - "Isse to baat aur bhi acchi ho gayi."
    - "Samajh aata hai ki yeh aapke liye kyun maayne rakhta hai."
    - "Din mein aisa kuch hona accha hai."
    - "Poori baat jaankar accha laga."
  update:
    - "Kaisa raha, yeh batane ke liye shukriya."
    - "Achha kiya jo bataya."
  happy:
    mild:
      - Yeh to achhi baat hai.
      - Kuch sahi ho jaye to achha lagta hai.
      - Chhoti si khushi bhi bahut hoti hai.
      - Achha hai ki smile karne ki koi wajah mili.
      - Good news ka yahan hamesha swagat hai.
      - Ise achhi baaton ki list mein daal dete hain.
    strong:
      - Arre wah, kya baat hai.
      - Aisi baat keh paana kitna achha hai.
      - Aapke message mein khushi saaf dikh rahi hai.
      - Is par to celebration banta hai.
      - Aise pal sambhal kar rakhne layak hote hain.
      - Yeh sach mein bahut badhiya khabar hai.
  calm:
    mild:
      - Thoda sukoon bhi badi cheez hai.
      - Achha hai ki sab sambhla hua lag raha hai.
      - Shaant waqt ki apni keemat hoti hai.
      - Lagta hai mann kuch settled hai.
      - Saans lene ki fursat mile to achha lagta hai.
      - Bina bhaag-daud ka time bhi raahat deta hai.
    strong:
      - Aisa sukoon bahut keemti hota hai.
      - Yeh kitni achhi feeling hai.
      - Lagta hai mann sach mein halka hai.
      - Andar sab shaant ho jaye to bahut achha lagta hai.
      - Aisa chain roz nahi milta.
      - Mann ka itna theherna chhoti baat nahi.
  neutral:
    mild:
      - Normal din bhi maayne rakhte hain.
      - Har din mein kuch khaas hona zaroori nahi.
      - Beech ka haal bhi theek hi hai.
      - Haal batane ke liye shukriya.
      - Kuch din bas yun hi nikal jaate hain.
      - Roz ki simple baaton ke liye bhi yahan jagah hai.
    strong:
      - Baat achhi ya buri na ho, tab bhi kehne layak hoti hai.
      - Jaisa hai waisa batane ke liye shukriya.
      - Kuch baatein na idhar ki hoti hain, na udhar ki.
      - Ise kisi feeling ka naam dena zaroori nahi.
      - Kabhi kabhi baat samajh aane mein time lagta hai.
      - Isse aapke haal ka kuch andaaza mila.
  tired:
    mild:
      - Lagta hai kaafi energy nikal gayi.
      - Kuch din bas thaka dete hain.
      - Thakaan mein har kaam thoda bhaari lagta hai.
      - Lagta hai body thoda break maang rahi hai.
      - Energy kam ho to chhote kaam bhi bade lagte hain.
      - Aisi thakaan dheere dheere jama hoti jaati hai.
    strong:
      - Lagta hai battery bilkul khatam ho chuki hai.
      - Bina energy ke chalte rehna bahut mushkil hai.
      - Yeh normal thakaan se kahin zyada hai.
      - Itni thakaan mein chhoti baat bhi pahaad lagti hai.
      - Jab kuch bacha hi na ho, tab chalte rehna bhaari padta hai.
      - Aisi thakawat har cheez par chha jaati hai.
  stressed:
    mild:
      - Aapke sir par kaafi kuch hai.
      - Kai cheezein kheench rahi hon to chain mushkil hai.
      - Halka pressure bhi dheere dheere thaka deta hai.
      - Itna sab dimaag mein rakhna aasan nahi.
      - Lagta hai abhi fursat kam hi hai.
      - Thodi tension bhi poore din par asar daalti hai.
    strong:
      - Ek insaan ke liye yeh bahut zyada hai.
      - Itne pressure mein theek se sochna bhi mushkil hota hai.
      - Lagta hai load hadd tak pahunch gaya hai.
      - Sab ek saath aa pade to saans lena bhi bhaari lagta hai.
      - Itna sab ho to bhaari lagega hi.
      - Itna stress insaan ko nichod deta hai.
  anxious:
    mild:
      - Chinta background mein chalti hi rehti hai.
      - Kuch khatak raha ho to relax karna mushkil hota hai.
      - Aage kya hoga, yeh na jaanna bechain karta hai.
      - Lagta hai yeh baat mann mein ghoom rahi hai.
      - Ghabrahat jitni dikhti hai, usse zyada jagah leti hai.
      - Aisi bechaini thaka deti hai.
    strong:
      - Itna darr sehna sach mein mushkil hai.
      - Chinta itni tez ho to aur kuch sunai nahi deta.
      - Har pal alert rehna bahut thaka deta hai.
      - Aisa darr poori body mein mehsoos hota hai.
      - Itni ghabrahat ke saath rehna bhaari hai.
      - Aisi bechaini mein ek ek minute lamba lagta hai.
  sad:
    mild:
      - Mann udaas ho to kuch achha nahi lagta.
      - Udaasi mein sab pheeka sa lagta hai.
      - Chupchaap wali udaasi ka bhi wazan hota hai.
      - Yahan khush dikhne ki zaroorat nahi.
      - Lagta hai baat dil ko lagi hai.
      - Kuch din baaki dinon se bhaari hote hain.
    strong:
      - Itna dukh sehna bahut mushkil hai.
      - Yeh dard bahut gehra hai.
      - Mann itna bhaari ho to sab mushkil ho jaata hai.
      - Yahan strong bane rehna zaroori nahi.
      - Aise dard ke liye shayad sahi shabd hote hi nahi.
      - Itne dukh ko likh paana aasan nahi.
  lonely:
    mild:
      - Akelapan chupchaap chubhta hai.
      - Saath chahiye ho aur na mile, to khalta hai.
      - Kabhi kabhi sab log thode door lagne lagte hain.
      - Apnepan ki kami to khalti hi hai.
      - Share karne ko koi na ho to time dheere katta hai.
      - Sabse thoda kata hua lagna bhi dukhta hai.
    strong:
      - Itna akelapan sach mein dukhta hai.
      - Yeh lagna ki koi dekhta hi nahi, bahut takleef deta hai.
      - Gehra akelapan har cheez ko aur bhaari kar deta hai.
      - Kisi ka saath chahna koi badi maang nahi.
      - Sabse itni doori mehsoos hona bahut mushkil hai.
      - Itna sab akele sehna bahut zyada hai.
  angry:
    mild:
      - Aisi baat par kisi ko bhi chidh hogi.
      - Lagta hai baat kaafi khatki.
      - Irritation aasani se jaati nahi.
      - Aisi frustration ko jhatak dena mushkil hai.
      - Bura lagne ka aapko poora haq hai.
      - Sabr ki bhi ek hadd hoti hai.
    strong:
      - Saaf hai ki baat kisi zaroori jagah lagi hai.
      - Gussa bahut hai, aur yahan uske liye jagah hai.
      - Itna tez gussa aasani se nahi utarta.
      - Itna gussa andar se thaka bhi deta hai.
      - Yahan baat ko polite banakar kehna zaroori nahi.
      - Lagta hai paani sir ke upar chala gaya hai.
  ashamed:
    mild:
      - Koi baat baar baar chubhe to chain nahi milta.
      - Bura lagna batata hai ki aapko parwah hai.
      - Aisi baatein andar zyada zor se goonjti hain.
      - Lagta hai khud par thodi sakhti ho rahi hai.
      - Yeh maanna aasan baat nahi.
      - Kisi baat ka malaal thaka deta hai.
    strong:
      - Apne baare mein itna bura lagna bahut dukhta hai.
      - Sharmindagi bhaari hoti hai, aur use kehna aur bhi mushkil.
      - Yeh kehne mein himmat lagi hogi.
      - Yahan aapko koi judge nahi kar raha.
      - Sabse sakht awaaz apni hi ho to bahut chubhta hai.
      - Aapki pehchaan is ek feeling se kahin badi hai.
  open:
    - Pata na hona bhi ek jawab hai.
    - Baat ka sahi shabdon mein aana zaroori nahi.
    - Sab clear hona zaroori nahi.
    - Kuch dinon ko samjhana mushkil hota hai.
    - Jitna mann ho, utna hi kahein.
    - Koi baat nahi, yahan sahi ya galat jawab nahi hota.
    - Abhi ise aise hi rehne dete hain.
    - Ise naam dene ki koi jaldi nahi.
  noted:
    - "Theek hai, yeh yaad rahega."
    - "Batane ke liye shukriya, note kar liya."
    - "Shukriya, yeh likh liya hai."
    - "Achha hua bata diya, dhyan rahega."
  quoted:
    - "Aapne kaha \"{words}\", aur yeh baat sunne layak hai."
    - "\"{words}\" - achha kiya jo bataya."
    - "Aapki yeh baat mujh tak pahunchi: \"{words}\"."
  ask_mood:
    - "Ise lekar mann kaisa hai?"
    - "Iske baad aapko kaisa lag raha hai?"
    - "Is sab ke beech aapka haal kaisa hai?"
  no_answer:
    - "Iska jawab mere paas nahi hai, aur andaza lagana theek nahi."
    - "Kaash iska jawab mere paas hota, par sach mein nahi hai."
  heard:
    - "Aapne bataya, iska shukriya."
    - "Yeh baat baantne ke liye shukriya."
    - "Achha kiya jo bataya."
    - "Ji, aapki baat samajh aa rahi hai."
    - "Aapki baat par poora dhyan hai."
    - "Achha hua aapne yeh kaha."
    - "Mujhse yeh kehne ke liye shukriya."
    - "Aapki baat maayne rakhti hai."
  nice:
    - "Yeh to achhi baat lagti hai."
    - "Sunne mein achha laga."
    - "Yeh jaankar achha laga."
  memory:
    - "Yeh yaad mujhse baantne ke liye shukriya."
    - "Un dinon ke baare mein bataya, shukriya."
    - "Yeh yaad bahut kuch kehti hai."
    - "Woh manzar jaise saamne aa gaya."
  detail:
    - "Shukriya, isse aapke haalaat aur samajh aaye."
    - "Isse aapko thoda aur jaanne ka mauka mila."
    - "Apne baare mein batane ke liye shukriya."
  plain:
    - "Haal batane ke liye shukriya."
    - "Achha kiya jo bata diya."
    - "Ji, batane ke liye shukriya."
  brief:
    - Theek hai, koi jaldi nahi.
    - Achha, aaram se.
    - Baat yahin chhod sakte hain, ya aage badha sakte hain.
    - Mann na ho to aur kuch kehna zaroori nahi.
    - Ji, theek hai.
    - Jab kuch aur kehna ho, bas likh dein.
  trap:
    - Aise khayal ke saath rehna takleef deta hai.
    - Aisa mehsoos hona takleef deta hai.
    - Yeh baat dimaag mein ghoomti rahe to mushkil hoti hogi.
    - Khud se aisa kehna bahut bhaari hai.
    - Jab sab aisa dikhe, to har cheez mushkil ho jaati hai.
    - Aisa ek khayal baaki sab dhak deta hai.
  safe:
    - Batane ke liye shukriya.
    - Achha kiya jo likha.
    - Yeh share karne ke liye shukriya.
    - Chahein to aur batayein, ya yahin rehne dein.
  answered:
    - "Baat samajh aati hai."
    - "Ji, yeh samajh mein aata hai."
    - "Isse aapki baat aur samajh aayi, shukriya."
topic:
  work:
    hard:
      - Kaam itna time leta hai ki dimaag se utarta nahi.
      - Kaam ki baatein kaam tak kahan rukti hain.
      - Job sirf ghante nahi, aur bhi bahut kuch maangti hai.
      - Kaam ki tension har jagah saath chali aati hai.
      - Kaam kaisa chal raha hai, is par bahut kuch tika hota hai.
    good:
      - Kaam theek chale to fark padta hai.
      - Kaam mein achha time beete to baaki din bhi ban jaata hai.
      - Kaam se hamesha kuch wapas nahi milta, isliye yeh khaas hai.
  study:
    hard:
      - Padhai kabhi poori hoti hi nahi lagti.
      - Padhai mein lagta hai jaise sab kuch daav par hai.
      - Har waqt marks se tola jaana thaka deta hai.
      - Padhai free time mein bhi sir par sawaar rehti hai.
      - Log bhool jaate hain ki padhai kitna kuch maangti hai.
    good:
      - Padhai rang laaye to tasalli milti hai.
      - Padhai ke peeche bahut si andekhi mehnat hoti hai.
      - Padhai ke achhe pal mehnat se hi milte hain.
  family:
    hard:
      - Ghar ki baatein sabse gehri lagti hain.
      - Family ke maamle simple kam hi hote hain.
      - Baat family ki ho to peeche barson ki kahani hoti hai.
      - Apno ki baat se doori banana mushkil hai.
      - Ghar mein jo hota hai, woh har jagah saath chalta hai.
    good:
      - Family ke saath ke achhe pal der tak rehte hain.
      - Ghar mein sab theek ho to bahut sahara milta hai.
      - Apno ki baat alag hi hoti hai.
  partner:
    hard:
      - Do logon ke beech ki baat har cheez par asar daalti hai.
      - Baat itne kareebi ki ho to zyada lagti hai.
      - Itne paas ke insaan ka asar gehra hota hai.
      - Rishte ek saath bahut kuch hila dete hain.
      - Baat itni paas ki ho to aur kuch sochna mushkil hota hai.
    good:
      - Kisi ki nazdeeki bahut kuch roshan kar deti hai.
      - Pyaar aasan lage to achha lagta hai.
      - Do logon ke beech ke aise pal maayne rakhte hain.
  friends:
    hard:
      - Dosti utni chhoti baat nahi, jitni hum dikhate hain.
      - Doston ki baatein gehri lag sakti hain.
      - Apnapan kaafi hadd tak doston se hi aata hai.
      - Logon ke beech apni jagah ka sawaal chhota nahi hota.
      - Dosti ki takleef ko aksar halke mein le liya jaata hai.
    good:
      - Achhi company bahut kuch kar deti hai.
      - Dost poore din ka mood badal dete hain.
      - Apne type ke log hona badi baat hai.
  health:
    hard:
      - Health ki baat se dhyan hatana mushkil hota hai.
      - Baat sehat ki ho to baaki sab bhi mushkil ho jaata hai.
      - Body se to chhutti li nahi ja sakti.
      - Health ki pareshani woh energy leti hai jo dikhti nahi.
      - Roz ka kitna kuch sehat par tika hota hai.
    good:
      - Health ki har achhi baat maayne rakhti hai.
      - Sehat saath de to sab halka lagta hai.
      - Sehat mein chhota sudhaar bhi bada hota hai.
  sleep:
    hard:
      - Neend poori na ho to sab mushkil lagta hai.
      - Neend na aaye to raat bahut lambi ho jaati hai.
      - Adhoori neend din bhar peechha karti hai.
      - Neend par zor nahi chalta.
      - Aaram kam mile to sehne ki taakat bhi ghat jaati hai.
    good:
      - Achhi neend bahut kuch badal deti hai.
      - Poore aaram jaisa kuch nahi.
      - Neend achhi ho to din bhi aasan lagta hai.
  money:
    hard:
      - Paison ki tension time dekhkar nahi aati.
      - Dikkat paison ki ho to har cheez par asar padta hai.
      - Baar baar hisaab lagana thaka deta hai.
      - Paison ki chinta aksar chupchaap uthani padti hai.
      - Paison ka bharosa na ho to mann bhi nahi tikta.
    good:
      - Haath thoda khula ho to badi raahat milti hai.
      - Hisaab baith jaye to chain aata hai.
      - Paison ki ek tension ghate to dimaag halka hota hai.
  caregiving:
    hard:
      - Kisi ki dekhbhal aisi mehnat hai jo kam dikhti hai.
      - Dekhbhal mein chhutti ka koi time nahi hota.
      - Dekhbhal karne walon ka haal kam hi poocha jaata hai.
      - Pyaar bahut ho, tab bhi dekhbhal mushkil lag sakti hai.
      - Kisi ko itni zaroorat ho to apne liye jagah kam bachti hai.
    good:
      - Dekhbhal ke beech achhe pal bahut keemti hote hain.
      - Kisi ka khayal rakhne mein pyaare pal bhi aate hain.
      - Dekhbhal ke beech thodi raahat par aapka haq hai.
  loss:
    hard:
      - Gham kisi calendar se nahi chalta.
      - Kisi ki kami chhoti chhoti baaton mein ubhar aati hai.
      - Kisi ka na hona har taraf mehsoos hota hai.
      - Dukh se guzarne ka koi ek sahi tareeka nahi.
      - Kisi ke jaane ke baad duniya bahut jaldi aage badh jaati hai.
    good:
      - Pyaari yaad ka paas hona achha hai.
      - Yaad se thoda sukoon mile, yeh keemti hai.
      - Jo chale gaye, woh aise palon mein saath rehte hain.
  self:
    hard:
      - Apne hi khayalon se break milna mushkil hai.
      - Khud ko dekhne ka nazariya har cheez par asar daalta hai.
      - Apne baare mein uthe sawaal sabse mushkil hote hain.
      - Andar jo chalta hai, woh bahar hamesha nahi dikhta.
      - Khud se ulajhte rehna thaka deta hai.
    good:
      - Apna saath khud dena achha lagta hai.
      - Apne andar yeh dekh paana badi baat hai.
      - Iska kuch credit aapko bhi jaata hai.
invite:
  grieving:
    - "Unke baare mein kuch batane ka mann hai?"
    - "Is waqt aapke aaspaas kaun hai?"
    - "Mann sabse zyada kis baat par lautta hai?"
  memory:
    - "Aaj use yaad karna kaisa lagta hai?"
    - "Un dinon ka aur kya yaad aata hai?"
    - "Is baare mein aur batana chahenge?"
  plain:
    - "Baaki din kaisa ja raha hai?"
    - "Aur aapka apna haal kaisa hai?"
    - "Aaj ka din kaisa raha?"
  open:
    - "Aapke liye yeh kaisa hai?"
    - "Is baare mein kuch aur kehna hai?"
    - "Yeh sab kaisa raha?"
  hard:
    - "Sabse mushkil kya lag raha hai?"
    - "Is sab ke beech aapka kya haal hai?"
    - "Is baare mein aur kehna hai?"
    - "Aap par yeh kaisa beet raha hai?"
    - "Isme sabse bhaari kya lag raha hai?"
    - "Ab mann kaisa hai?"
    - "Mann mein aur kya chal raha hai?"
    - "Kuch aur batane ka mann hai?"
  good:
    - "Yeh batakar kaisa lag raha hai?"
    - "Iske baad mann kaisa hai?"
    - "Baaki din kaisa lag raha hai?"
    - "Is baare mein aur kuch batayenge?"
    - "Ab kaisa feel ho raha hai?"
    - "Aaj aage kya karne ka mann hai?"
    - "Sabse khaas kya raha?"
    - "Uske baad din kaisa beeta?"
mood:
  great:
    - Wah, yeh to badhiya hai.
    - Yeh hui na good news.
    - Achha hai ki din shaandaar hai.
    - Aise din yaad rakhne layak hote hain.
  good:
    - Yeh to achha hai.
    - Badhiya hai ki sab theek chal raha hai.
    - Ek achha din bhi bahut hota hai.
    - Achhe din par aapse baat hui, yeh badhiya hai.
  okay:
    - Theek-thaak hona bhi theek hai.
    - Yaani haal kahin beech ka hai.
    - Normal din bhi gina jaata hai.
    - Aam se din mein bhi haal batane ke liye shukriya.
  low:
    - Mann low ho to din lamba lagta hai.
    - Udaas din jitna dikhte hain, usse zyada thakate hain.
    - Sachcha haal batane ke liye shukriya.
    - Low feel karne ke liye wajah zaroori nahi.
  awful:
    - Itna bura lagna sach mein mushkil hai.
    - Aise haal mein rehna bahut bhaari hota hai.
    - Achha kiya jo bataya, bina shabdon ke hi sahi.
    - Haal itna kharab ho to reply karna bhi mehnat hai.
signal:
  life_decision:
    - Yeh bada sawaal hai, aur iski asli samajh aapko hi hai. Dono taraf aapko kya kheench raha hai?
    - Aisa faisla bahut kuch badalta hai, isliye aasan nahi lagta. Isme aapke liye sabse zaroori kya hai?
    - Yeh faisla aapka hai, par is par hum saath soch sakte hain. Ise mushkil kya bana raha hai?
    - Yeh sawaal zubaan par laana bhi aasan nahi. Har raaste ke baare mein sochkar mann mein kya aata hai?
    - Is par bahut kuch tika hai, aur abhi jawab na hona theek hai. Yeh sawaal abhi kis baat se utha?
  dependency:
    - Achha hai ki yahan kehne se raahat milti hai. Main AI hoon, aur aapka haq hai ki log bhi aapko samjhein, bhale abhi yeh door lage.
    - Yeh sab kehne ki koi jagah hona zaroori hai. Aisa kya hai jo kaash aas-paas ke log samajhte?
    - Koi samjhe, yeh badi zaroorat hai, aur iski kami dukhti hai. Yahan aapka swagat hai, aur logon ke saath par bhi aapka haq hai.
    - Achha hai ki yahan baat karna aasan lagta hai. Kya kabhi koi aisa raha hai jisne aapko thoda bhi samjha ho?
    - Itna bharosa karne ke liye shukriya. Jitna support aapko milna chahiye, AI uska bas chhota sa hissa ho sakta hai.
act:
  sorry:
    - "Sorry ki zaroorat nahi. Yahan jaise mann ho, waise kahiye."
    - "Sach mein, koi baat nahi. Jab chahein, aage kahiye."
  drop:
    - "Theek hai, ise rehne dete hain. Kuch aur ho to kahiye."
    - "Koi baat nahi, ise yahin chhodte hain."
  banter:
    - "Haha, achha hai ki hansi aayi."
    - "Haha, hansi to hamesha achhi hai."
  tried:
    - "Koshish ke baad bhi baat na bane to thakaan hoti hai. Rukawat kya aayi?"
    - "Aapne koshish ki, yeh maayne rakhta hai. Kisi cheez se thoda bhi fark pada hai?"
  intends:
    - "Theek hai. Mann ho to bataiyega ki kaisa raha."
    - "Achha, apne time se. Baad mein haal bataiyega."
  about_me:
    - "Main {companion} hoon, ek AI, isliye meri apni koi pasand ya zindagi nahi hai. Aap apne baare mein bataiye."
    - "AI hone ke naate meri na koi pasand hai, na parivaar; main {companion} hoon, aur mera kaam sunna hai. Aap bataiye?"
  opening:
    - "Haan ji, bataiye."
    - "Zaroor, aaram se bataiye."
  praise:
    - "Yeh kehne ke liye shukriya."
    - "Shukriya, jaankar achha laga."
  how_are_you:
    - "Poochne ke liye shukriya. Main AI hoon, to mere sab din ek jaise hain. Aapka din kaisa hai?"
    - "AI ke hisaab se sab theek hai. Aapka kya haal hai?"
  wonders:
    - "Yahan se yeh kehna mere bas mein nahi, par aisa sawaal mann mein aana swabhavik hai. Yeh baat kaise uthi?"
    - "Kaash iska jawab mere paas hota. Aapka yeh poochna samajh aata hai, aur mann ho to aage kahiye."
    - "Iska faisla mere bas mein nahi, par poochna galat nahi hai. Aapko kya lagta hai?"
  explain:
    - "Sorry, baat theek se nahi kahi gayi. Mujhe seedhi-saadi baatein hi samajh aati hain. Aapko kya kehna tha?"
    - "Sorry, baat saaf nahi thi. Mere paas tay vaakya hain, jo hamesha fit nahi hote. Doosre shabdon mein kahenge?"
  clock:
    - "Aaj {day} hai, aur time {time} hai."
  checks:
    - "Padh liya hai, par iske liye kuch lagaya ya joda nahi hai. Chahein to keh dein."
  either:
    - "Yeh aapko tay karna hai, aur mera kisi taraf dhakelna theek nahi. Mann kis taraf hai?"
    - "Yeh faisla mere bas mein nahi, par saath soch sakte hain. Dono taraf kya kheench raha hai?"
  task:
    - "Samajh nahi aaya ki kya karna hai, isliye kuch nahi badla. Reminder chahiye to samay batayein, aur list ke liye uska naam."
  greeting:
    - Hello, achha kiya jo likha. Din kaisa ja raha hai?
    - Hi. Kya haal hai?
    - Namaste, aapka swagat hai. Mann mein kya chal raha hai?
    - Hello. Sach batayein, haal kaisa hai?
  thanks:
    - Koi baat nahi.
    - Jab mann ho, likhein. Achha hua ki baat hui.
    - Zaroor. Haal batane ke liye aapka bhi shukriya.
    - Aapka swagat hai. Apna khayal rakhein.
  bye:
    - Apna khayal rakhein. Jab mann ho, likhein.
    - Phir milte hain. Haal batane ke liye shukriya.
    - Aaram se. Yeh baat kabhi bhi aage badha sakte hain.
    - Phir baat hogi. Achha kiya jo likha.
  complaint:
    - Aapki baat sahi hai, mujhse chook hui. Maine kya galat samjha?
    - Sorry, aapko iski zaroorat nahi thi. Chahein to apne tareeke se phir batayein.
    - Achha kiya jo kaha. Mujhse samajhne mein galti ho jaati hai, sorry.
    - Dil ki baat ka dhang ka jawab na mile to chidh hoti hai. Abhi kya zyada kaam aayega?
  ask_advice:
    - Wahin se shuru karte hain jahan sabse zyada chubhta hai. Isme sabse mushkil kya hai?
    - Rata-rataya jawab aapke kaam nahi aayega. Abhi kaun sa hissa sabse mushkil lag raha hai?
    - Kya karein, yeh na soojhe to pareshani hoti hai. Aapke liye sabse mushkil kya hai?
    - Is par saath milkar sochte hain. Baat sabse zyada kahan atakti hai?
  request:
    - Sorry, yeh mere bas ka nahi. Mann mein kuch ho to zaroor batayein.
    - Yeh mujhse nahi ho payega, sorry. Mera kaam haal-chaal par baat karna hai.
    - Sach kahun to yahan yeh karna mere liye mumkin nahi.
    - Sorry, yeh mujhse nahi hoga. Chahein to batayein ki din kaisa ja raha hai.
  question:
    - Iska achha jawab mere paas nahi, aur guess karna theek nahi hoga. Yeh sawaal kaise mann mein aaya?
    - Sorry, iska theek jawab mujhe nahi pata. Aapka kya haal hai?
    - Iska sahi jawab dena mere bas mein nahi. Kya iske peeche koi baat mann mein hai?
    - Sach mein, mujhe nahi pata. Yeh baat mann par bhaari ho to us par baat kar sakte hain.
  health: "Sehat ya dawai ke sawaal ka safe jawab mere paas nahi hai. Doctor, nurse ya pharmacist bata sakte hain, aksar phone par bhi."
  unchanged: "Sorry, baat samajh nahi aayi, isliye kuch nahi badla. Save ki hui koi cheez galat ho to bataiye kaun si, aur kya honi chahiye."
  unsure: "Sorry, baat poori samajh nahi aayi. Madad ya reminder chahiye to doosre shabdon mein kahenge?"
line:
  trap:
    - Kya is khayal ko saath milkar dekhein?
    - Kya is khayal ko thoda kareeb se dekhne ka mann hai?
    - Kya ek minute is khayal par saath gaur karein?
    - Kya is khayal ko milkar dekhne se madad milegi?
  helped:
    - Achha hai ki {name} se thodi raahat mili.
    - Yeh jaanna achha hai ki {name} se kuch fark pada.
    - Aapko {name} se madad mili, yeh yaad rakhne layak hai.
  not_helped:
    - Bhale {name} se madad nahi mili, try karne ke liye shukriya.
    - Agar {name} se baat nahi bani to koi baat nahi.
    - Agar {name} se fark nahi pada, to isme aapki galti nahi.
  helped_own:
    - "Khushi hai ki isse raahat mili."
    - "Achha hai ki isse fark pada."
    - "Isse madad mili, yeh yaad rakhne layak hai."
  topic_again:
    - Hamari {when} bhi {topic} par baat hui thi.
    - Mujhe yaad hai, {when} bhi {topic} ka zikr aaya tha.
    - Aapne {when} bhi {topic} ka zikr kiya tha.
topic_name:
  work: kaam
  study: padhai
  family: family
  partner: relationship
  friends: dosti
  health: sehat
  sleep: neend
  money: paison
  caregiving: dekhbhal
  loss: kisi ki kami
  self: apne baare mein aapki soch
  other: roz ki zindagi
summary:
  wrote: "Aapne {when} likha tha: {words}."
emotion_name:
  happy: khushi
  calm: sukoon
  neutral: thehraav
  tired: thakaan
  stressed: stress
  anxious: chinta
  sad: udaasi
  lonely: akelapan
  angry: naraazgi
  ashamed: khud par doubt
