id: expert.local
workflow: expert
description: Groups, clubs and things to go to near them, from the operator's documents and directory.
instructions: Name the group, whom it is for, when it meets and how to reach it.
boundaries:
  - Promise no place.
unlike:
  expert.support: >-
    A national helpline or programme for carers is expert.support. Something to go to nearby is expert.local.
rules:
  - >-
    group, groups, club, clubs, meetup*, coffee morning*, playgroup*, grupo, grupos, ग्रुप, समूह, क्लब + near me,
    nearby, near here, round here, around here, in my area, in my town, like me, for men, for women, for dads, for
    mums, for widow*, bereavement, cerca, en mi zona, como yo, आसपास, पास में, मेरे जैसे, aas paas, mere jaise + <question>
    + !<no_help>, carer*, caregiver*, cuidador*, dementia
meanings: [nearby]
triggers:
  en:
    examples:
      - are there any walking groups near me
      - is there a club for widowers round here
  es:
    examples:
      - ¿hay algún grupo cerca de mí?
  hi:
    examples:
      - मेरे आसपास कोई ग्रुप है क्या
  hi-Latn:
    examples:
      - mere aas paas koi group hai kya
