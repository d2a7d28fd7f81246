asking: haan, arre, aur, mujhe, mujhko, muje, mere liye, kya aap, aap, zara, suno, ek, mera, meri, mere, kripya, bhai, yaar, acha, accha, achha
closing: aas paas, lana hai, lani hai, laana hai, laani hai, lane hain, bhi, ki, ka, ke, ko, ke liye, ke baare mein, hai, hain, h, na, ji, yaar, dena, do, de do, karo, kar do, kardo, kar dena, kar lo, karna, karein, kijiye, dijiye, laga do, lagao, laga dena, lagana, lagado, set, set karo, add, save, note, daal do, dal do, daalo, dalo, jodo, jod do, likh do, likho, likh lo, rakho, rakh lo, bhejo, bhejna, sakte ho, sakte hain, chahiye, mujhe, bana do, banao, dhanyavaad, shukriya
# "Bill bharne ki yaad dilana" is a reminder that reads "bill bharna".
doing: {karna: karne, lena: lene, dena: dene, jaana: "jaane, jane", laana: "laane, lane", bharna: bharne, peena: "peene, pine", khana: khane, lagana: lagane, uthna: uthne, sona: sone, bhejna: bhejne, milna: milne, padhna: padhne, kharidna: kharidne}
as_well: bhi
link: ki, mujhe
# After one of these, "bhai" is their brother and no way of addressing anyone.
case_mark: ka, ke, ki, ko, se
remind: yaad dila doge, yaad dila dogi, yaad dila denge, yaad dilaoge, yaad dila sakte ho, yaad dila dena, yaad dila do, yaad dila dijiye, yaad dilana, yaad dila, yaad dilao, yaad dilaana, yaad dilaiye, yaad dilayein, yad dilana, yad dila, yaad dilate rehna, yaad karana, yaad kara, yaad dilaya karo, yaad dilado, yaad dila diya karo, bata dena
pronoun: yeh, ye, woh, wo, ise, use, isko, usko, pichhla
own: mera, meri, mere, apni, apna, apne
all: sab, saare, sare, sabhi, saari, poori, puri, khali, khaali, saaf
not: nahi, nahin, nhi, mat, bhool, bhul, chhoot
wondering: kya maine, kab li
feeling: lag raha, lagta, hoon, hu
never_mind: rehne do, rahne do, jaane do, chhod do, kuch nahi, koi nahi
remove: hata, hatao, hatado, mita, mitao, radd
command: bacha, baaki, baki, aaya, aayi, mil, le, liya, li, liye, kharid, aa, gaya, gayi, shift, ho, hata, hatao, hatado, hata do, band, mita, mitao, nikal, nikalo, nikaal, badal, badlo, kar, wala, wali, wale, se, mein, par, pe, dikhao, batao, kya, phir, ab, sirf, tak, haal, poochna
of_after: ki
that_one: wala, wali, wale, ko, se, ki jagah, ke bajaye
later_by: aage, baad, der se
earlier_by: pehle, jaldi
moved: ab, shift ho gaya, shift ho gayi, badal gaya, badal gayi
got: le aaya, le aayi, le aaye, mil gaya, mil gayi, le liya, le li, le liye, kharid liya, kharid li, aa gaya, aa gayi
what_name: naam kya
nth: {1: "pehla, pehli", 2: "doosra, dusra, doosri, dusri", 3: "teesra, tisra", 4: chautha}

medicine: dawai, dawa, davai, dava, dawaai, dawaiyan, goli, goliyan
which_dose: subah, dopahar, shaam, raat
take: lena, leni, lene, khana, khani, khane
took: maine, le, li, lee, liya, kha, khaa, khayi, khai, abhi, haan
taken: le li, le liya, kha li, le li hai, leli
done: ho gaya, kar liya, kar diya
not_yet: abhi busy hoon, abhi busy hu, baad mein, baad me, abhi nahi, thodi der mein

trailer: note kar lo, note karo, note kar lena, likh lo, likh lena, add karo, add kar do, save karo, save kar lo
list: suchi, soochi
adding_after: jod do, daal do, dal do, add karo, add kar do, likh lo, daal dena, dal dena, daalo, dalo, jodo, likh do, likho, add kar dena
list_name: {shopping: "saman, samaan, sauda, bazaar, kirana, rashan", to-do: kaam}
onto_after: mein, me, mei, se, par, pe
and: aur
frame: aaj, main, mai, yeh, ye, apne, mere, meri, ek, ke liye, ka, ki, karo, kar lo, likh lo, likho
frame_after: se, ko, ke liye, ke, wali, wale, mein, me, sawal, sawaal, poochna, puchna, poochhna, puchhna, batana, hai, hoon, hu, ki, karo, kar lo, kar do, karlo, likho, likh lo, jodo, add karo
note: likh lo, likh lena, yaad rakhna, yaad rakho
doctor: daktar, doctor sahab
grateful: shukr, shukar, shukrguzar, shukraguzar, aabhari, abhari, aabhar
habit: aadat, maine, aaj, kiya, ki, kar li, kar liya, mein, note

call_me: mera naam, naam badal ke, naam badalkar, mujhe, change karke, change kar ke, badal ke, badalkar, badal kar
after_name: bulao, bulaiye, bulana, bulaya karo, kaho, kehna, bolo, keh kar, kehkar, ke naam se, naam se, ab se, hoon, rakh do
vague_name: naam, kuch aur, badalna
language: {en: "angrezi, angreji"}
not_this_after: nahi, nahin, mat, mein nahi, mein mat, ki jagah, ke bajaye
lift: hata, hatao, band, kabhi bhi
only_once: sirf ek baar, bas ek baar
amend: nahi, nhi, sirf, bas, keval, ise, isko, yeh, ye, hi, bhi, ke liye, chahiye, karna, kar dena, kr do, kijiye, laga do, yaad dilana, yaad dilao, yaar, na
switch_off: band, mat, nahi, hata, hatao
after_it: ke baad
before_it: se pehle, tak

relation: maa, ma, mummy, mumma, papa, pitaji, mataji, dadi, dada, dadaji, nani, nanaji, chacha, chachi, mausi, bua, didi, behen, bhaiya, beta, beti, saas, sasur, ammi, abbu
intending: karna hai, karni hai, jaana hai, jana hai, lena hai, leni hai, laana hai, lana hai, dena hai, bharna hai
has_run_out: khatam, khatm, kam bacha, kam bachi, nahi bacha, nahi bachi
remind_verb: kar dena, kar do, kardo, karna, karo, kr dena, kr do, kar dijiye, karwa dena, laga do, laga dena, lagao, set karo, set kar do, na
waking: utha dena, utha do, jaga dena, jaga do
story: main, mujhe
because: warna, varna, nahi to, nahi toh, kyunki, kyuki
bygone: tha, thi
no_wait: nahi, nhi
changing: badal, badlo
i_meant: mera matlab
hesitation: arre
bringing_forward: jaldi
called_off: cancel ho gaya, cancel ho gayi, cancel ho gya
saving_it: likh lo, likh lena, note kar lo, note kar lena, save kar lo, save kar do, ise save kar lo, ise note kar lo
again: phir, fir, dobara, phir se
however: lekin, magar, isliye
objecting: nahi, nhi, nahin, arre, ruko, galti se, mera matlab
instead: ki jagah, ke bajay, ab se
one_more: ek aur
retelling: ho gaya, ho gayi, time, samay, wala, wali, kar, chahiye, hona
the_one: wali, wala, wale
addressing: yaad dila
setting: laga, lagao, jodo, daal, likh, yaad
questioning: kya, kab
except: chhod ke, chod ke, chod kar, chhod kar, chhodkar, ke alawa
clearing: khali, khaali, saaf
keeping: mat hatao, mat hatana, mat mitao, hatana mat, delete mat, cancel mat
one_thing: ek hi cheez, ek hi item
separate: alag alag, alag
things: cheezein
how_many: teen, char
onto_it: usme, usmein, isme, ismein, us mein, is mein, usi mein
wanting: chahiye, baaki
now: ab
endless: hamesha ke liye
only: sirf, bas, keval
both: dono
those_days: un dino
also: bhi
keep: rehne do, rakho
once_more: phir se, dobara, fir se
wishing: maine kaha, maine bola
pointing: ye, yeh, woh
slightly: thoda
for_whom: mujhe
making: banao, bana do, bana lo
not_old: nahi, nahin, nhi
setting_off: uthna, nikalna
unwanted: nahi chahiye, zaroorat nahi
this_time: is hafte, is baar
merging: ek hi list, mila do
