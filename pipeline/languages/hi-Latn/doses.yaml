dose_form: chammach, chamach, boond, boonde, sui, tikiya, khurak, khuraak, goliya, dawaiya
few: aadhi, aadha, adhi, adha, ek, teen, char
many: mutthi, poori bottle, puri bottle, poora patta, pura patta, poori shishi, bahut saari, dugni, bees, tees, pachas
every_one: saari, sari, saare, sab, sabhi
apply: dena, deni, dene, lagana, lagani, lagane, dalna, daalna, dalne, daalne, khilana, khilane, pilana, pilane, peena, peeni, peene
dose_detail: ki, ka, ke, ko, aur, wali, wala, agli, agla, khane ke baad, khane se pehle, sone se pehle, khali pet, ke saath, neend, dil, dard, aankh, mein, khansi, unki
dose_question: sakta hu, sakta hoon, sakti hu, sakti hoon, le sakte, kitni, kitna, le lu, le lun, le loon, safe hai, theek hai kya, theek rahega, zyada to nahi, zyada hai, kya hoga, chalega kya

took_it: li, lee, liya, lia, leli, le li, le liya, kha li, kha liya, khali, khayi, khai, khaya, de di, di, laga li, laga liya, lagaya, le chuka, le chuki
to_take: lena, leni, khana, khani, le, kha
undone: nahi, nahin, nhi, nai
yet: abhi, abhi tak, ab tak
soon: lunga, lungi, loonga, loongi, leta hu, leta hoon, leti hu, leti hoon, khata hu, khati hu, baad mein, baad me, thodi der mein, thodi der me, baaki
missed: bhool gaya, bhool gayi, bhool gai, bhul gaya, bhul gayi, bhul gya, bhool gya, chhoot gayi, chhut gayi, reh gayi, khatam ho gayi
mistake: galti, galti se, galati se, galat, bhool se
pressed: daba, dab, dabaya, dab gaya, daba diya, likh diya, likha, bhej diya, bol diya, press ho gaya, click ho gaya
undo: wapas lo, wapas le lo, vapas lo, bhool jao, bhul jao, hata do, mita do, nikal do
after_meal: ke baad, ke bad, se pehle, ke saath, ke sath
meal: khane, nashte, chai, doodh, paani, pani
hearsay: ne kaha, ne bola, ne bataya, usne kaha, usne bola, unhone kaha, unhone bataya, keh rahe
dose_act: le lu, le lun, le loon, kha lu, kha lun, le sakta, le sakti, le sakte, kha sakta, kha sakti, chhod sakta, chhod sakti
some_time_ago: kal, pehle, subah
one_dose: khurak, khuraak
dose_filler: time pe, time par, hi, batana bhool gaya, batana bhool gayi, beta, bhai, usne, unhone, maine, mai, main, mein, me, meri, hai, h, hain, tha, thi, to, toh, ye, yeh, woh, wo, ise, isko, use, se, ko, ki, haan, ha, ji, yaar, arre, are, asal mein, sach mein, karo, kar do, kardo, do, diya, gaya, ho gaya tha, shukriya, aaj, pichhli, wali, bas

retime: kar do, kardo, karo, kar dena, badal, badlo, ki jagah, nahi, rakho, yaad dilana
clock_now: abhi, yahan, yaha, baje hain, baje hai, baj rahe, hue hain
mistaken_dose: galti se, galati se, galat, do baar, double, zyada
was: tha, thi
