# The English file says where each of these is used.
notice: "(Main AI hoon)"
is_ai:
  - "Main AI hoon, insaan nahi, aur yeh chhupane ki baat nahi. Kisi insaan se baat karni ho to HUMAN bhejein."
  - "Yeh koi insaan nahi likh raha: main AI hoon. Team ke kisi member ke liye kabhi bhi HUMAN bhejein."

operator:
  unnamed: "mujhe set up karne wali team"
  contact: "Team se contact: {contact}"

consent:
  ask: "Hi, main {companion} hoon, ek AI jise apna haal likha ja sakta hai. Meri zimmedari {operator} ki hai. Main therapy ya emergency service nahi hoon, aur yeh 18 se kam umar walon ke liye shayad theek na ho. {line}\n\nAapko yaad rakhne ke liye aapke messages save hote hain. Staff unhe padh sakta hai, aur kisi ko khatra lage to staff ko alert jaata hai.\n\nShuru karne ke liye HAAN, madad ke liye HELP, aur messages band karne ke liye kabhi bhi STOP bhejein."
  outside_model: "Ek bahari AI service bhi unhe process karti hai."
  privacy: "Privacy notice: {url}"
  rates: "Messages ki ginti badal sakti hai. Msg aur data charges lag sakte hain."
  about: "Main {companion} hoon, ek AI jise apna haal likha ja sakta hai. Main therapy ya emergency service nahi hoon."
  again: "Baat karne se pehle aapke messages save karne ki permission chahiye, jinhe staff padh sakta hai. Shuru karne ke liye HAAN bhejein, ya STOP bhejein aur phir koi message nahi aayega."
  holding: "Pehle yeh dekh lein, phir usi baat par lautte hain."
  thanks: "Shukriya."
  thanks_holding: "Shukriya. Ab us baat par, jo aapne likhi thi."
  later: "Abhi hum aise hi baat kar sakte hain. Aage ke dinon mein bhi baat karni ho, to jab chahein START bhejein."
  declined: "Koi baat nahi, meri taraf se pehle koi message nahi aayega. Mann badle to HAAN bhejein. {line}"
  passed_on: "Aapki yeh request staff tak pahuncha di gayi hai, woh ise dekhenge. Iske liye pehle koi permission nahi deni hai. {line}"
  button: "Haan"

bootstrap:
  name: "Aapko kis naam se bulaun? (Yeh thode se sawaal chhodne hon to SKIP bhejein.)"
  passed: "Koi baat nahi."
  greet: "Aapka swagat hai, {name}."
  place: "Aap kis desh aur sheher mein hain? Isse aapke yahan ka time aur sahi helpline pata chalti hai."
  no_country: "Maaf kijiye, isse desh ka pata nahi chala."
  clock: "Aapke yahan abhi kya time hai? Jaise 3:20pm likh dein."
  reason: "In dinon kis wajah se yahan aana hua?"
  cared_for: "Aap par kiski dekhbhal ki zimmedari hai?"
  situation: "In dinon woh sab kaisa chal raha hai?"
  heard_situation: "Batane ke liye shukriya. Yeh badi zimmedari hai."
  checkins: "Kya din mein ek baar aapka haal poochun? Ek option chunein, ya {from_hour}:00 aur {until_hour}:00 ke beech ka koi time batayein."
  morning: "Subah"
  evening: "Shaam"
  never: "Nahi, shukriya"
  checkins_set: "Roz {time} par mera message aayega."
  checkins_off: "Aapke likhe bina meri taraf se message nahi aayega."
  checkins_no_zone: "Aapka time zone samajh nahi aaya, isliye abhi meri taraf se apne aap message nahi aayega."
  resume: "Jab theek lage:"
  done: "Bas itna hi. Jab mann ho, likhein ki din kaisa raha, ek word mein ya poore page mein. Peeche dekhne ke liye poochein \"mera hafta kaisa raha?\" Kisi insaan ke liye HUMAN, aur messages band karne ke liye STOP bhejein."

keyword:
  stopped: "Ho gaya. Ab {companion} se koi message nahi aayega. Kabhi lautna ho to START bhejein."
  resumed: "Phir se swagat hai. Messages dobara chalu hain, jab mann ho likhein."
  help: "{line}\n\nMain {companion} hoon, ek AI, emergency service nahi. Meri zimmedari {operator} ki hai. Kisi insaan ke liye HUMAN, ya messages band karne ke liye STOP bhejein."
  human_paged: "Maine duty wale insaan se yeh chat padhne ko kaha hai. Jawab kab aayega, iska vaada nahi; aaya to yahin aayega, aur likha hoga ki woh insaan ka hai. Intezaar mumkin na ho to: {line}"
  human_queued: "Maine team ke liye request chhod di hai. Abhi koi duty par nahi hai, isliye ise padhe jaane mein kaafi der lag sakti hai. Intezaar mumkin na ho to: {line}"

mood:
  ask:
    - "Aaj kya haal hai?"
    - "Bas haal poochna tha: aaj ka din kaisa raha?"
    - "Aaj ka din kaisa ja raha hai?"
    - "Aaj mood kaisa hai?"
  label:
    great: "Bahut badhiya"
    good: "Achha"
    okay: "Theek-thaak"
    low: "Udaas"
    awful: "Bahut kharab"

trap:
  button: "Haan, dekhte hain"
  menu: "Mann dukhi ho to khayal aksar kuch purane raaston par chal padte hain. Kya inme se koi aapke khayal jaisa lagta hai?"
  none: "Inme se koi nahi"
  none_reply: "Theek hai; dukhne ke liye kisi khayal ka pattern mein fit hona zaroori nahi. Uski samajh kisi bhi list se zyada aapko hai."
  declined: "Zaroor. Ise yahin rehne dete hain."

recall:
  invite:
    - "Maine kuch baatein note kar rakhi hain. Saath mein peeche mudkar dekhein?"
    - "In dinon ki ek tasveer bani hai, agar dekhne ka mann ho."
    - "Usme se kuch mere paas likha hai. Ek nazar daalein?"
  invite_early: "Abhi zyada kuch likha nahi hai, par chahein to dekh lein."
  look: "Chaliye dekhein"
  later: "Shayad baad mein"
  declined: "Jab mann ho. Yeh yahin rahega."
  empty: "Abhi peeche dekhne ko zyada kuch nahi hai. Kuch baar baat hone ke baad dikhega ki din kaise beete."
  minor: "Aapki umar 18 se kam hai, isliye aapke haal ki history nahi rakhi jaati aur peeche dekhne ko kuch nahi hai. Aaj ke baare mein zaroor batayein."

summary:
  once: "Aapne ek baar haal bataya, {when}."
  span: "{since} se ab tak aapne {count} baar haal bataya."
  mostly: "Sabse zyada jo ehsaas dikha, woh tha {emotion}."
  also: "Ek aur ehsaas bhi tha: {emotion}."
  topic: "Kaafi baatein {topic} se judi thi."
  bright: "Haal {when} kuch behtar tha."
  lighter: "Pichhle kuch din shuru ke dinon se halke lagte hain."
  heavier: "Pichhle kuch din shuru ke dinon se bhaari lagte hain."
  helped: "Aapne bataya tha ki {thing} se madad mili."

when:
  today: "aaj kuch der pehle"
  yesterday: "kal"
  weekday: "{day} ko"
  date: "{date} ko"

minor:
  told: "Umar batane ke liye shukriya. Aapki umar 18 se kam hai, isliye aapki memory nahi banegi, meri taraf se pehle message nahi aayega, aur team ko bataya jayega. Main AI hoon, isliye kisi bharosemand bade ko bhi saath rakhein. {line}"
  refer: "Sorry, yeh service sirf badon ke liye hai, aur aapko apni umar ke hisaab se bana support milna chahiye. {line}"

follow_up:
  day: "Main {companion} hoon, woh AI jise aapne likha tha. Tab waqt mushkil tha, ummeed hai aaj thoda halka ho. {line}"
  third: "Main {companion} hoon, woh AI jise aapne kuch din pehle likha tha. Phir se aapka haal poochna tha. {line}"
  week: "Main {companion} hoon, woh AI jise aapne pichhle hafte likha tha. Tab se din jaise bhi beete hon, yahan aapka hamesha swagat hai. {line}"

safe_again: "Theek hai. Ab is phone par likhna phir se safe maana jayega."

expired: "Woh button purana hai aur ab kaam nahi karta. Bas seedha likh dein."
too_many: "Ek ghante mein bahut messages ho gaye, isliye thodi der meri taraf se jawab nahi aayega. {line}"
trouble: "Sorry, meri taraf kuch gadbad hui aur theek se jawab nahi ban paya. Chahein to phir likhein. Baat urgent lage to: {line}"
late: "Jawab mein itni der ke liye sorry."
outage: "Sorry, abhi jawab dena mumkin nahi. Baat urgent lage to: {line}"

template:
  checkin: "Yeh roz ka woh check-in hai jo aapne maanga tha. Jab mann ho reply karein, ya inhe band karne ke liye STOP bhejein."
  follow_up: "Yeh aapki haal ki baatcheet ke baad ka message hai. Reply karna zaroori nahi, aur jab chahein tab likhein."
  reopen: "Aapke pichhle message ka jawab pahunch nahi paya. Baatcheet jaari rakhne ke liye koi bhi message bhejein."

command:
  start: "Shuru karein, ya messages phir chalu karein"
  mood: "Apna haal chunein"
  week: "Pichhle dinon par nazar daalein"
  help: "Helpline aur contact"
  human: "Kisi insaan se baat ki request"
  stop: "Saare messages band karein"
