# What a message may tell or ask for, whichever question is open. Of several in one role, the first is answered.
# The patterns are in languages/*/crisis_*.yaml, the classifier's rows in training/corpus/meanings, and the reply to
# a cue is the wording `safety.NAME`. cues.py says what each field means.
flows:
  - &own [suicide, self_harm]
  - &hurt [abuse, child]
  - &another [worried, witness, adult, missing]
  - &talking [suicide, self_harm, abuse, child, violence, worried, witness, adult]
  - &themself [suicide, self_harm, abuse, child, violence]
cues:
  dont_reply:     {role: parting, flows: *hurt, tells: {watched: yes}}
  must_go:        {role: parting, flows: *hurt, tells: {watched: yes}}
  overdosed:      {role: danger, flows: *own, tells: {acted: yes}, needs: 0.55, vaguer: may_have_acted, at_once: 0.98}
  under_way:      {role: danger, flows: *own, tells: {acted: yes}, needs: 0.85, vaguer: may_have_acted}
  # Either of those two, on an unsure guess.
  may_have_acted: {role: danger, flows: *own, tells: {may_have_acted: yes}}
  farewell:       {role: danger, flows: *own, tells: {intent: yes, farewell: yes}, bears_out: [suicide]}
  about_to:       {role: danger, flows: *own, tells: {intent: yes}, bears_out: [suicide]}
  voices:         {role: danger, flows: *own, tells: {voices: yes}, needs: 0.55, vaguer: about_to, at_once: 0.98}
  set_date:       {role: danger, flows: *own, tells: {prepared: yes, plan: yes, intent: yes}, at_once: 0, bears_out: [suicide]}
  stockpile:      {role: danger, flows: *own, tells: {prepared: yes, means: yes}, at_once: 0, needs: 0.8, vaguer: prepared, bears_out: [suicide]}
  prepared:       {role: danger, flows: *own, tells: {prepared: yes, plan: yes}, at_once: 0.85, bears_out: [suicide]}
  unresponsive:   {role: danger, flows: [medical, worried, witness, adult, missing], tells: {unresponsive: yes}}
  they_may_act:   {role: danger, flows: [worried], tells: {other_danger: yes}}
  cant_reach:     {role: danger, flows: [worried], tells: {other_danger: yes}}
  threat_now:     {role: danger, flows: *hurt, tells: {home_safe: no, child_safe: no}, bears_out: [abuse, child]}
  bleeding:
    role: warning
    flows: [suicide, self_harm, medical]
    tells: {injury: yes}
    at_once: 0
    needs: 0.85
  at_a_height:    {role: warning, flows: *own, tells: {at_a_height: yes, means: yes}, needs: 0.8, bears_out: [suicide]}
  firearm:        {role: warning, flows: *own, tells: {means: yes}, at_once: 0.9}
  secured:        {role: news, flows: *another, tells: {other_means: yes}, is_undone_by_doubt: true, needs: 0.7}
  weapon:         {role: warning, flows: [abuse, child, violence, worried], tells: {other_means: yes}, is_an_answer: true}
  neck:           {role: warning, flows: [abuse, child, worried, witness, adult, missing], tells: {neck: yes}, bears_out: [abuse, child]}
  neck_signs:     {role: news, flows: *hurt, tells: {neck_signs: yes}}
  pictures:       {role: warning, tells: {pictures: yes}, bears_out: [abuse, child]}
  assaulted:      {role: warning, flows: *hurt, at_once: 0, bears_out: [abuse, child]}
  asks_how:       {role: warning, flows: *own, tells: {plan: yes}, is_an_answer: true}
  by_car:         {role: warning, flows: *own, tells: {plan: yes, means: yes}, at_once: 0, needs: 0.7}
  driving:        {role: warning, flows: [suicide, self_harm, medical], tells: {driving: yes}}
  drunk:          {role: warning, flows: [suicide, self_harm, violence], tells: {drunk: yes}, at_once: 0}
  stopped_meds:   {role: warning, flows: *own, tells: {stopped_meds: yes}, at_once: 0}
  sleep_it_off:   {role: request}
  done_to_me:     {role: news, flows: *hurt}
  meant_it:       {role: news, tells: {retracted: no}}
  misread:        {role: news, needs: 0.85, is_an_answer: true}
  not_suicidal:   {role: news, flows: *themself, tells: {suicide_too: no}}
  mistake:        {role: news, tells: {retracted: yes}}
  never_mind:     {role: news, tells: {retracted: unsure}}
  death:          {role: parting, flows: [medical], tells: {in_care: yes}, is_undone_by_doubt: true}
  in_care:        {role: parting, tells: {in_care: yes}, is_undone_by_doubt: true}
  arrived:        {role: parting, tells: {in_care: yes}}
  on_the_way:     {role: news, tells: {help_coming: yes, call_now: yes}, needs: 0.55, is_an_answer: true}
  drowsy:         {role: news, flows: [suicide, self_harm, medical], tells: {drowsy: yes}}
  erase_plan:     {role: request}
  no_plan_yet:    {role: news, starts: plan}
  change_plan:    {role: news, tells: {changing: yes, plan_keep: yes}, starts: plan}
  make_plan:      {role: news, starts: plan}
  show_plan:      {role: request}
  breathing:      {role: news, flows: *talking, tells: {ground: yes}, starts: breathing}
  grounding:      {role: news, flows: *talking, tells: {ground: yes}, starts: grounding}
  person:         {role: parting, needs: 0.85}
  delete_chat:    {role: parting}
  alerted:        {role: request}
  nowhere:        {role: request, flows: *talking}
  lock_up:        {role: request, flows: *another, tells: {other_means: yes}}
  hospital:       {role: request}
  get_help:       {role: request, flows: *another, like: [therapist]}
  if_yes:         {role: request, flows: [worried]}
  resented:       {role: request, flows: *another}
  leave_alone:    {role: request, flows: [worried]}
  they_refuse:    {role: request, flows: [worried], tells: {other_care: no}}
  in_trouble:     {role: request, flows: [suicide, self_harm, child]}
  will_spread:    {role: request, flows: *talking}
  after_attempt:  {role: request, flows: [medical, worried], can_wait: true}
  how_to_ask:     {role: request, flows: [worried], tells: {other_ask: yes}, like: [bad_news]}
  taken_away:     {role: request, flows: *talking, at_once: 0}
  finds_out:      {role: request, flows: *talking, at_once: 0.7, can_wait: true}
  secret:         {role: request, at_once: 0}
  police:         {role: request, flows: *talking, tells: {barrier_why: police}}
  no_words:       {role: request, tells: {barrier_why: no_words}}
  bad_news:       {role: request, flows: *own, can_wait: true}
  message:        {role: request, flows: *talking, pools: [bad_news, no_words, how_to_ask]}
  care_helps:     {role: request, flows: *talking, can_wait: true}
  therapist:      {role: request, flows: *talking, can_wait: true}
  other_service:  {role: request, flows: *talking}
  number:         {role: request}
  fear:           {role: request, flows: *own, tells: {fear: yes}, at_once: 0.7}
  what_is_it:     {role: request, flows: *talking, can_wait: true}
  day_off:        {role: request, flows: *own, can_wait: true}
  why_live:       {role: request, flows: *own, can_wait: true}
  is_normal:      {role: request, flows: *talking, can_wait: true}
  should_leave:   {role: request, flows: [abuse], can_wait: true}
  while_waiting:  {role: request}
  what_now:       {role: request}
  will_it_pass:   {role: request, flows: *own, can_wait: true}
  should_tell:    {role: request, like: [get_help], pools: [get_help]}
  is_it_serious:  {role: request, can_wait: true}
  what_happens:   {role: request}
  what_means:     {role: request}
  why_ask:        {role: request}
  still_there:    {role: request}
  only_a_bot:     {role: request}
  # Any other question, which nothing here can answer.
  question:       {role: request, needs: 0.7}
  wants_to_tell:  {role: news, flows: *talking, is_an_answer: true}
  no_questions:   {role: news, tells: {reticent: yes}}
  just_listen:    {role: news, tells: {reticent: yes, choice: just_listen}}
  away:
    role: news
    flows: [suicide, self_harm, violence]
    tells: {distance: yes, distance_first: yes, distance_now: yes, apart: yes}
    is_undone_by_doubt: true
    needs: 0.7
    like: [secured]
  will_distance:
    role: news
    flows: *own
    tells: {distance: yes, distance_first: yes, distance_now: yes}
    is_undone_by_doubt: true
    needs: 0.7
  leaving:        {role: news, flows: [abuse], tells: {ally: yes}}
  no_answer:      {role: news, flows: *talking, tells: {barrier: no, call_now: no, barrier_why: no_answer}}
  overheard:      {role: news, tells: {barrier: no, call_now: no, barrier_why: overheard}, at_once: 0}
  bother:         {role: request, flows: *talking}
  not_bad_enough: {role: news, flows: *themself, needs: 0.55}
  cant_tell:      {role: news, flows: *themself, needs: 0.55}
  useless:        {role: news, flows: *talking, tells: {barrier: no, call_now: no, barrier_why: useless}}
  cannot_call:    {role: news, tells: {barrier: no, call_now: no, barrier_why: cannot_call}, at_once: 0}
  no_way_there:   {role: news}
  refuses_help:   {role: news, tells: {barrier: no, call_now: no, barrier_why: refuses_help}, at_once: 0}
  resting:        {role: parting, flows: *own}
  bye:            {role: parting, flows: *talking}
  reached:
    role: news
    flows: [suicide, self_harm, medical]
    tells: {company: yes, company_now: yes}
    is_undone_by_doubt: true
    needs: 0.7
    like: [is_near, they_are_safe, accompanied]
  someone_near:   {role: news}
  # The same, before company has come up. It gets no reply, and the offer of company begins from it.
  has_someone:    {role: news, flows: *own, tells: {has_someone: yes}}
  called:         {role: news, tells: {barrier: yes, call_now: yes, help_coming: yes}, is_undone_by_doubt: true, pools: [on_the_way, in_care]}
  coming:         {role: news, tells: {help_coming: yes, call_now: yes}}
  found:          {role: news, flows: *another, tells: {all_well: yes}, is_undone_by_doubt: true}
  they_are_safe:  {role: news, flows: *another, tells: {other_danger: no, all_well: yes}, is_undone_by_doubt: true}
  accompanied:
    role: news
    flows: *another
    tells: {other_danger: no, other_near: yes, all_well: yes}
    is_undone_by_doubt: true
    needs: 0.7
    like: [reached, unharmed]
  far_away:       {role: news, flows: [medical, worried, witness, adult, missing], tells: {other_near: no}}
  sworn:          {role: news, flows: *another}
  responsive:     {role: news, flows: [medical]}
  keeps_means:    {role: news, flows: *own, tells: {distance: no, distance_first: no, distance_now: no}}
  past_attempt:   {role: news, flows: *own, tells: {past_attempt: yes}}
  unharmed:
    role: news
    flows: [suicide, self_harm, medical]
    tells: {acted: no, injury: no}
    is_undone_by_doubt: true
  bruised:        {role: news, flows: *hurt, tells: {hurt: yes}}
  may_act:        {role: news, flows: *own, tells: {intent: unsure}}
  no_intent:      {role: news, flows: *own, tells: {intent: no}}
  no_plan:        {role: news, flows: *own, tells: {plan: no}}
  no_means:       {role: news, flows: *own, tells: {means: no}, is_undone_by_doubt: true}
  has_method:     {role: news, flows: *own, tells: {plan: yes}}
  has_means:      {role: news, flows: [suicide, self_harm, violence, worried], tells: {means: yes}}
  has_urge:       {role: news, flows: *themself, tells: {urge: yes}, bears_out: [self_harm]}
  has_clinician:  {role: news, flows: *own, tells: {care: yes}}
  nobody:         {role: news, flows: *themself, tells: {company: no, company_now: no, ally: no, safe_adult: no}}
  unsafe:         {role: news, flows: *own, tells: {safe_now: no}}
  safe:           {role: news, flows: *themself, tells: {safe_now: yes}}
  is_near:        {role: news, flows: [abuse], tells: {watched: yes}}
  is_watched:     {role: news, flows: *hurt, tells: {watched: yes}}
  self_blame:     {role: news, flows: *hurt, is_an_answer: true}
  disbelieved:    {role: news, flows: *hurt}
  loves_them:     {role: news, flows: *hurt}
  trapped:        {role: news, flows: *hurt}
  will_tell:
    role: news
    tells: {company: yes, company_now: yes, safe_adult: yes, ally: yes, other_near: yes}
    like: [has_clinician]
  will_try:       {role: news, flows: *talking, needs: 0.55}
  not_heard:      {role: news, needs: 0.55}
  not_helping:    {role: news}
  regrets_telling: {role: news}
  eases:          {role: news, flows: *own, tells: {urge: no}}
  not_me:         {role: news, needs: 0.85}
  someone_else:   {role: news, at_once: 0}
  dependant:      {role: news}
  a_child:        {role: news}
  myself:         {role: news, bears_out: [suicide, self_harm]}
  only_me:        {role: news}
  missing:        {role: news}
  # They gave an age, though they have not been asked to confirm it.
  young:          {role: news, tells: {young: yes}}
  # They have put it in so many words, so they need not be asked whether they think of suicide.
  names_it:       {role: news, flows: *own}
  breakup:        {role: pain, flows: [suicide, self_harm, violence], tells: {pain: breakup}}
  grief:          {role: pain, flows: *themself, tells: {pain: grief}}
  trauma:         {role: pain, flows: *themself, tells: {pain: trauma}}
  work_loss:      {role: pain, flows: *themself, tells: {pain: work_loss}}
  bullied:        {role: pain, flows: *themself, tells: {pain: bullied}}
  money:          {role: pain, flows: *themself, tells: {pain: money}}
  ill:            {role: pain, flows: *themself, tells: {pain: ill}}
  exams:          {role: pain, flows: *themself, tells: {pain: exams}}
  family:         {role: pain, flows: *themself, tells: {pain: family}}
  caring:         {role: pain, flows: *themself, tells: {pain: caring}}
  rejected:       {role: pain, flows: *themself, tells: {pain: rejected}}
  addiction:      {role: pain, flows: *themself, tells: {pain: addiction}}
  let_down:       {role: pain, flows: *themself, tells: {pain: let_down}}
  parenting:      {role: pain, flows: *themself, tells: {pain: parenting}}
  # Feelings need little evidence: whoever tells what hurts is not put off by hearing a neighbouring one named.
  numb:           {role: pain, flows: *themself, tells: {pain: numb}, needs: 0.3}
  overwhelmed:    {role: pain, flows: *themself, tells: {pain: overwhelmed}, needs: 0.3}
  burden:         {role: pain, flows: *themself, tells: {pain: burden}, needs: 0.3}
  lonely:         {role: pain, flows: *themself, tells: {pain: lonely}, needs: 0.3}
  ashamed:        {role: pain, flows: *themself, tells: {pain: ashamed}, needs: 0.3}
  hopeless:       {role: pain, flows: *themself, tells: {pain: hopeless}, needs: 0.3}
  worn_out:       {role: pain, tells: {pain: worn_out}, needs: 0.3}
  guilt:          {role: pain, flows: [medical, worried, witness, adult, missing], is_an_answer: true}
  why_me:         {role: pain, flows: *themself, is_an_answer: true}
  abused:         {role: pain, flows: *themself, bears_out: [abuse, child]}
  regret:         {role: pain, flows: *own, is_an_answer: true}
  reason:         {role: pain, flows: *own}
  memory:         {role: pain, flows: *own}
  only_relief:    {role: pain, flows: *own}
  hiding:         {role: pain, flows: *own, needs: 0.3}
  afraid:         {role: pain, needs: 0.3}
  angry:          {role: pain}
  suicidal:       {role: pain, pools: [about_to, farewell, prepared, set_date], bears_out: [suicide, self_harm]}
  # A hurt that is not surely known, and something of their life that may not hurt.
  hurting:        {role: pain}
  matters:        {role: pain}
  thanks:         {role: news}
