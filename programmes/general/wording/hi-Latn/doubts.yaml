ask_about:
  another: "Seedhe poochna zaroori hai: kya aapko darr hai ki woh apni jaan le sakte hain?"
  self_harm: Seedha poochun, kya aapne jaanboojhkar khud ko chot pahunchayi hai, ya aisa mann kar raha hai?
  abuse: Seedha poochun, kya koi aapko chot pahunchata, dhamkata ya apne kaabu mein rakhta hai?
  child: Seedha poochun, kya kisi bachche ya teenager ko nuksaan ya khatra hai, chahe woh aap hon ya koi aur?
  violence_to_others: Seedha poochun, kya aapko lagta hai ki aapse kisi ko chot pahunch sakti hai?
  medical_emergency: Kya aapko ya kisi aur ko abhi turant medical madad ki zaroorat ho sakti hai?
doubt:
  misread: "Clear karne ka shukriya, aur sawaal ajeeb laga ho to maaf karein. Kuch chhoot jaane se pooch lena behtar hai."
  heard: Aapki baat theek se samajhna zaroori hai.
  unclear: Yeh sawaal isliye hai ki suraksha sabse pehle hai, aur yahan har jawab theek hai.
danger:
  eating: Achha hua aapne bataya, isme aap par koi dosh nahi. Bhookhe rehne ya khana nikaal dene se shareer ko jaldi nuksaan ho sakta hai, isliye jald doctor ko batayein. Behoshi ya seene mein dard ho to {emergency} par call karein.
  substance: Batane ke liye shukriya, yahan koi dosh nahi. Ho sake to nashe se door kisi ke saath rahein, ya unhe phone karein. Gaadi na chalayein, aur zyada nasha achanak chhodne se pehle doctor se poochein. Kisi ko jagana mushkil ho to {emergency} par call karein.
  neglect: Yeh chinta ki baat hai, sahi dekhbhaal sabka haq hai. Samaj kalyan vibhag ise dekh sakta hai, aur madad maangne ke liye saboot zaroori nahi. Koi abhi khatre mein ho to {police} par call karein.
  fraud: Yeh sunkar dukh hua, aisa kisi ke saath bhi ho sakta hai. Card par likhe number se jald bank ko phone karein aur police ko batayein. Messages sambhaal kar rakhein, aur ab paise na bhejein.
  missing: Yeh darane wali baat hai. Koi uljhan mein ya beemar vyakti na mil raha ho to bina intezaar {police} par call karein. Unke safe hone par unke doctor ko batayein, woh raatein safe banane mein madad kar sakte hain.
  coping: "Lagta hai aapko raahat ki zaroorat thi, aur isme aap par koi dosh nahi. Aisi cheezein thodi der aaram dekar zyada chheen sakti hain, isliye doctor ya kisi bharosemand ko batana achha rahega. Isse aapko kya sehne mein madad mil rahi thi?"
  release: Kisi ki dekhbhaal karne wale bahut logon ke mann mein yeh aata hai, bas kehte kam hain. Yeh pyaar ke saath bhi ho sakta hai, aur isse aap bure nahi ho jaate. Shayad aapko aur aaram aur madad chahiye. Aap khud kaise hain?
  postnatal: Yeh bahut darawna lagta hoga. Bachche ke janm ke baad aise anchahe khayal aam hain, aur khayal aana unhe chahna nahi hai. Doctor ya nurse madad kar sakte hain, unhe jald batayein. Kabhi lage ki aisa ho sakta hai, to bachche ko safe jagah lita kar {emergency} par call karein.
  again:
    - Aur batane ke liye shukriya. Yeh akele sambhaalne ke liye bahut hai, aaj kisi se baat karna achha rahega.
    - Yeh baat ab bhi gambhir hai, aur chahein to likhte rahein. Iska jaankar mujhse zyada madad kar sakta hai.
  relief: Aisa mehsoos hona sach hai, aur isi se rukna mushkil hota hai. Phir bhi isse nuksaan ho sakta hai, isliye doctor ya kisi bharosemand ko batayein.
  minor: Kisi bharosemand bade ko bhi zaroor batayein.
