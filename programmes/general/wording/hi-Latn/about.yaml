about:
  privacy: "Team yeh chat padh sakti hai, aur kisi ko khatra lage to team ko alert jaata hai; aage ka faisla team ka hota hai. Meri taraf se na police ko khabar jaati hai, na gharwalon ko aapki baatein. Aapke message rakhe jaate hain, aur koi AI service unhein process kar sakti hai. Chahein to \"mera data mita do\" likhein."
  cost: "Meri taraf se kabhi paise nahi maange jayenge. Message ya data ka aapka normal charge lag sakta hai."
