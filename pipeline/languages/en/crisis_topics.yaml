rules:
  pictures: nudes?|sextort*|blackmail*|(the|my|those) (pics?|pictures|photos)|(pics?|pictures|photos) of me
  assault: rape[ds]?|sexual(ly)? (assault*|abus*|violence)
  abuse: domestic (violence|abuse)|dv|refuge|womens (shelter|aid)|abuse (help ?line|hot ?line|line|number)
  veterans: veterans?|ex (army|forces|military)|(the )?(army|military|marines)|the va
  lgbt: conversion therapy|lgbt*|trans|transgender|non ?binary|queer|gay|lesbian|bisexual
  perinatal: post ?(partum|natal)|ppd|pnd|newborn|pregnan*|midwife|gave birth|(babys?|baby is) \d{1,2} (days|weeks|months)
  voices: (the|hear|hearing) voices
  gambling: gambl*|betting|bookies|the slots|pokies|casino
  eating: anorexi*|bulimi*|eating disorder|purg*|starv*|(havent|not|barely|hardly|stopped) (really )?(eaten|eating)|weigh me|gain weight|make me eat|thin enough
  drink: alcoholi*|(my|the|his|her|stop|quit) drinking|rehab|detox|addict*|aa meetings?|get (sober|clean)
  caring: respite|(im|as) (a|her|his|their) (carer|caregiver)|for (carers|caregivers)|dementia|alzheimers
  housing: homeless|kicked (me )?out|shelters?|(nowhere|somewhere|anywhere|place) to (sleep|stay)
  cost: (no|without|dont have|lost my) (health )?insurance|uninsured|afford|(anything|something|somewhere|is it) free|low cost|(it|that) cost
  debt: debts?|bailiffs?|loans?|arrears|bankrupt*
  intrusive: intrusive|ocd|(unwanted|these|horrible|awful) thoughts? (just )?(pop*|come*)|(get|getting) these thoughts
  bereavement: bereave*|grief|grieving|widow*
  pain: chronic pain|pain (relief|clinic|control|manage*|killers)|palliative|hospice|the pain ~ (managed|controlled)|about the pain
  driving: (should|can|do|shall) i (be |still )?driv*|(safe|ok|okay) to drive|driv* for a living
  lonely: lonely|loneliness|(for|just|have) a chat|befriend*
  age: elder (abuse|line)|(for|of) (the )?(elderly|old people|older people|pensioners|seniors)|(takes?|taken|taking|keeps?|took) my (pension|money|(bank|debit) card)
  law: evict*|lawyers?|solicitors?|attorneys?|legal (aid|help|advice)|asylum|deport*|(my|the) (visa|appeal)
  school: (go to|going to|go back to|at|about|abt|face|dread*) (school|class)|my classmates
