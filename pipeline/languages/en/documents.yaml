# What marks writing as medical, or a page as an everyday one.
# Matched against folded text (lower case, no accents). The text reader drops spaces,
# so `stems` match anywhere in a line, and must be long enough not to hide inside everyday words.
stems: |
  (?<!im)patient|prescri|diagnos|hospital(?!i[td])|clinic|physician|medica|medicin|pharma|laborator|patholog
  radiolog|psychiat|pediatr|paediatr|oncolog|cardiol|neurolog|gyn[ae]+colog|dermatol|surgery|surgical
  discharge\s?summ|referral|specimen|reference\s?(range|interval|value)|symptom|allerg|vaccin|immunis|immuniz
  insurance\s?claim|sick\s?note|fit\s?note|nursing|therapy|treatment|test\s?result|consultation|anamnes
  h[ae]+moglob|h[ae]+mato|glucos|cholester|triglycer|creatinin|bilirubin|platelet|leu[ck]oc[iy]t|lymphoc|neutrophil
  er[iy]th?roc|thyroid|thyrox|ferritin|albumin|urinalys|blood\s?(test|count|sugar|pressure|group|type)|biops
  ultraso|x-\s?ray|tomogra|mammogra|electrocard|echocard|sinus\s?rh|systolic|diastolic|lesion|tumou?r|carcinom
  malignan|metasta|fractur|hypertens|diabet|infection|syndrome|disorder|an[a]?emia|covid|antigen|antibod|pregnan
  tablets|capsul|dosage|posolog|injection|inhaler|syrup\s?\d|ointment|refills?\s?[:\d]|by\s?mouth
  (once|twice|times)\s?(a\s?day|daily)|every\s?\d+\s?hours|at\s?bedtime|(after|before)\s?(food|meals)|drug\s?facts
  active\s?ingredient|side\s?effect|hydrochlor|paracetam|acetamin|ibuprof|aspirin|insulin|metformin|lithium\s?carb
  sertralin|melatonin|vitamin\s?[bd]\s?\d|take\s?(one|two|half|\d)|(as|when|if)\s?(needed|required|directed)|drows
  reach\s?of\s?child|external\s?use|do\s?not\s?(stop|exceed|crush|chew)|\d\s?(tabs|caps|pills|puffs)\b|linctus
  lozenge|eye\s?drops|suspension|health\s?cent
# Whole words, which would be found inside others. Digits may touch them.
words: |
  rx|mbbs|opd|mrn|nhs|icd|dob|mri|ecg|ekg|eeg|cbc|tsh|hba1c|hdl|ldl|wbc|rbc|mcv|esr|crp|egfr|sgpt|sgot|hiv|psa|hcg
  spo2|bpm|avr|avl|avf|qrs|qtc|kvp|mmhg|serum|urine|dose|doses|doctor|nurse|cancer
# No list holds every medical word, so a page counts as a document unless it has one of these and none of those.
everyday: |
  menu|recipe|ingredients|preheat|shopping|groceries|grocery|to\s?do\b|homework|timetable|chapter|boarding\s?pass
  subtotal|birthday|congratulations|wedding|christmas|diwali|thank\s?you\s?for\s?(shopping|visiting)|lyrics|poem
  retweet|followers
