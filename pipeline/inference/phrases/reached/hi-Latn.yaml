terms:
  koi: ((meri|mera|mere) )?(behen|bhai|didi|dost|mummy|maa|papa|pati|patni)|ambulance|police|doctor
rules:
  reached: |
    <start>(ab )?<koi> (ab )?(aa (gay[aie]|ga[ie]|ra?h[aie])|(mere )?(saath|paas))( hain?| h)?<end>
    <start>(maine )?((<koi>|helpline|unhe|unko)( ko| pe| par)? )?(call|phone) (kar (liya|diya)|kiya)( hai)?<end>
