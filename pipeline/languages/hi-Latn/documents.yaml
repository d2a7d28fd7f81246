# What marks writing as medical, or a page as an everyday one. ../en/documents.yaml explains the lists.
stems: |
  khane\s?(ke|se)\s?(baad|pehle)|subah\s?shaa?m
words: |
  dawai|dawa|goli|mareez
everyday: |
  mubarak
