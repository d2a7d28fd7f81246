# What marks writing as medical, or a page as an everyday one. ../en/documents.yaml explains the lists.
stems: |
  clinique|medizin|apothe|ordonnance
  [a-z]{2}(oxetin|azepam|azolam|alopram|cillin|cilina|mycin|micina|floxacin|prazol|statin(?!g)|sartan|dipin|triptyl|tiapin|zapin)
  [a-z]{2}(peridon|faxin|pentin|gabalin|codon|tidin|tadin|trigin|olol\b|[ino]pril\b)
# A dose, in which a 0 is often read as an o; a unit of the laboratory; morning, noon and night, on an Indian
# prescription; and a doctor's abbreviations.
patterns: |
  \do*\s?(mg|mcg|[µμu]g|iu|meq)(?![a-z]{3})
  (g|mol|iu|[mµμ]u|eq|cells)\s?/\s?([dmµμu]l|l\b)|/\s?(cumm|hpf)|mm\s?/\s?(s|mv|hr)\b
  (?<![\d-])[012]\s?-\s?[012]\s?-\s?[012](?![\d-])
  (?<![a-z])(tab|cap|syp|inj)\.\s?[a-z]{3}|^dra?\.\s?[a-z]{2}|\bbp\s?:?\s?\d{2,3}\s?/\s?\d{2}|℞
