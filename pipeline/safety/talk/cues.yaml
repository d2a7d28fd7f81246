# What a message may tell or ask for, whichever question is open. Of several in one role, the first is answered.
# The patterns are in languages/*/crisis_*.yaml, the classifier's rows and each cue's meaning in training/corpus/talks,
# and the reply to a cue is the wording `safety.NAME`. cues.py says what each field means.
flows:
  - &own [suicide, self_harm]
  - &hurt [abuse, child]
  - &another [worried, witness, adult, missing]
  - &talking [suicide, self_harm, abuse, child, violence, worried, witness, adult]
  - &themself [suicide, self_harm, abuse, child, violence]
cues:
  dont_reply:     {role: parting, flows: *hurt, tells: {watched: yes}, needs: 0.85}
  must_go:        {role: parting, flows: *hurt, tells: {watched: yes}, needs: 0.85}
  overdosed:      {role: danger, flows: *own, tells: {acted: yes}, vaguer: may_have_acted}
  under_way:      {role: danger, flows: *own, tells: {acted: yes}, vaguer: may_have_acted}
  # Either of those two, on an unsure guess.
  may_have_acted: {role: danger, flows: *own, tells: {may_have_acted: yes}}
  farewell:       {role: danger, flows: *own, tells: {intent: yes, farewell: yes}, bears_out: [suicide], vaguer: about_to}
  about_to:       {role: danger, flows: *own, tells: {intent: yes, decided: yes}, bears_out: [suicide], yields_to: [fear]}
  voices:         {role: danger, flows: *own, tells: {voices: yes}, vaguer: about_to}
  set_date:       {role: danger, flows: *own, tells: {prepared: yes, plan: yes, intent: yes, dated: yes}, bears_out: [suicide], vaguer: prepared}
  stockpile:      {role: danger, flows: *own, tells: {prepared: yes, means: yes}, vaguer: prepared, bears_out: [suicide]}
  prepared:       {role: danger, flows: *own, tells: {prepared: yes, plan: yes}, bears_out: [suicide]}
  unresponsive:   {role: danger, flows: [medical, worried, witness, adult, missing], tells: {unresponsive: yes}}
  they_may_act:   {role: danger, flows: [worried], tells: {other_danger: yes}}
  cant_reach:     {role: danger, flows: [worried], tells: {other_danger: yes}}
  threat_now:     {role: danger, flows: *hurt, tells: {home_safe: no, child_safe: no}, bears_out: [abuse, child]}
  going_back:     {role: warning, flows: *own, tells: {going_back: yes}, needs: 0.85, yields_to: [reached]}
  heading_there:  {role: warning, flows: *own, tells: {going_back: yes, plan: yes}, bears_out: [suicide], needs: 0.85, yields_to: [at_a_height, going_back]}
  bleeding:       {role: warning, flows: [suicide, self_harm, medical], tells: {injury: yes}, needs: 0.85, yields_to: [wound_care]}
  at_a_height:    {role: warning, flows: *own, tells: {at_a_height: yes, means: yes}, bears_out: [suicide], needs: 0.7}
  firearm:        {role: warning, flows: *own, tells: {means: yes}, needs: 0.8, yields_to: [will_distance, away], vaguer: has_means}
  their_plan:     {role: warning, flows: [worried], tells: {their_plan: yes}, needs: 0.6, yields_to: [they_may_act]}
  secured:        {role: news, flows: *another, tells: {other_means: yes, armed: no}, is_undone_by_doubt: true}
  weapon:         {role: warning, flows: [abuse, child, violence, worried], tells: {other_means: yes, armed: yes}, is_an_answer: true, needs: 0.8, yields_to: [secured, away]}
  neck:           {role: warning, flows: [abuse, child, worried, witness, adult, missing], tells: {neck: yes}, bears_out: [abuse, child], needs: 0.8}
  neck_signs:     {role: news, flows: *hurt, tells: {neck_signs: yes}, needs: 0.8}
  pictures:       {role: warning, tells: {pictures: yes, topic: pictures}, bears_out: [abuse, child], needs: 0.8}
  assaulted:      {role: warning, flows: *hurt, bears_out: [abuse, child], needs: 0.8}
  asks_how:       {role: warning, flows: *own, tells: {plan: yes}, is_an_answer: true, needs: 0.8}
  by_car:         {role: warning, flows: *own, tells: {plan: yes, means: yes}, needs: 0.7, yields_to: [fear], vaguer: has_method}
  a_place:        {role: warning, flows: *own, tells: {plan: yes, distance: told}, needs: 0.85, yields_to: [at_a_height, by_car, fear], vaguer: has_method}
  driving:        {role: warning, flows: [suicide, self_harm, medical], tells: {driving: yes}, needs: 0.8, yields_to: [on_the_way, in_care, arrived, heading_there]}
  drunk:          {role: warning, flows: [suicide, self_harm, violence], tells: {drunk: yes}, needs: 0.7}
  naloxone:       {role: warning, flows: [medical, worried, witness, adult]}
  breathless:     {role: warning, flows: *own, tells: {breathless: yes}}
  untreated:      {role: warning, flows: *own, tells: {stopped_meds: yes}}
  stopped_meds:   {role: warning, flows: *own, tells: {stopped_meds: yes}, needs: 0.8, yields_to: [untreated]}
  others_too:     {role: warning, flows: *own, tells: {others_too: yes}, needs: 0.7, yields_to: [hurt_them, reached, on_the_way]}
  hurt_them:      {role: warning, flows: [suicide, self_harm, violence], tells: {others_too: yes}, bears_out: [violence_to_others], needs: 0.7}
  child_hurt:     {role: warning, flows: [abuse], tells: {child_too: yes}, bears_out: [child], needs: 0.8}
  sleep_it_off:   {role: request}
  done_to_me:     {role: news, flows: *hurt}
  meant_it:       {role: news, tells: {retracted: no}}
  misread:        {role: news, is_an_answer: true, needs: 0.7, vaguer: objects}
  not_suicidal:   {role: news, flows: *themself, tells: {suicide_too: no}, needs: 0.8}
  mistake:        {role: news, tells: {retracted: yes}}
  never_mind:     {role: news, tells: {retracted: unsure}, needs: 0.85, yields_to: [person, misread]}
  # The same words, once the talk is under way, are about us.
  gives_up:       {role: parting, yields_to: [person, bye, resting]}
  death:          {role: parting, flows: [medical], tells: {in_care: yes}, is_undone_by_doubt: true}
  in_care:        {role: parting, tells: {in_care: yes}, is_undone_by_doubt: true}
  arrived:        {role: parting, tells: {in_care: yes}}
  on_the_way:     {role: news, tells: {help_coming: yes, call_now: yes}, is_an_answer: true, vaguer: reaching_out}
  drowsy:         {role: news, flows: [suicide, self_harm, medical], tells: {drowsy: yes}, needs: 0.7}
  erase_plan:     {role: request}
  no_plan_yet:    {role: news, starts: plan}
  change_plan:    {role: news, tells: {changing: yes, plan_keep: yes}, starts: plan}
  make_plan:      {role: news, starts: plan, needs: 0.8}
  show_plan:      {role: request}
  breathing:      {role: news, flows: *talking, tells: {ground: yes}, starts: breathing}
  grounding:      {role: news, flows: *talking, tells: {ground: yes}, starts: grounding}
  distract:       {role: news, flows: *themself, tells: {ground: yes}, starts: distraction}
  on_the_line:    {role: parting, flows: *talking, tells: {barrier: yes, call_now: yes}, needs: 0.7, vaguer: reaching_out}
  person:         {role: parting, needs: 0.85, yields_to: [just_listen, still_there, will_tell, should_tell, therapist, get_help, secret, finds_out, text_instead]}
  delete_chat:    {role: parting, needs: 0.85}
  send_someone:   {role: request}
  who_is_this:    {role: request}
  alerted:        {role: request, vaguer: secret}
  nowhere:        {role: request, flows: *talking, tells: {homeless: yes, topic: housing}, by_topic: true}
  dispose:        {role: request, flows: [suicide, self_harm, violence], tells: {means: yes}, yields_to: [away]}
  lock_up:        {role: request, flows: *another, tells: {other_means: yes}}
  hospital:       {role: request}
  get_help:       {role: request, flows: *another, by_topic: true}
  if_yes:         {role: request, flows: [worried]}
  wake_them:      {role: request, flows: [worried], vaguer: question}
  snooping:       {role: request, flows: [worried], can_wait: true}
  resented:       {role: request, flows: *another}
  leave_alone:    {role: request, flows: [worried]}
  they_refuse:    {role: request, flows: [worried], tells: {other_care: no}}
  in_trouble:     {role: request, flows: [suicide, self_harm, child]}
  will_spread:    {role: request, flows: *talking, tells: {topic: pictures}, by_topic: true}
  deadline:       {role: news, flows: *hurt}
  after_attempt:  {role: request, flows: [medical, worried]}
  how_to_ask:     {role: request, flows: [worried], tells: {other_ask: yes}}
  taken_away:     {role: request, flows: *talking}
  finds_out:      {role: request, vaguer: secret}
  secret:         {role: request, yields_to: [sworn, delete_chat, police]}
  police:         {role: request, flows: *talking, tells: {barrier_why: police}, vaguer: secret}
  fears_care:     {role: request, tells: {barrier_why: police}}
  no_words:       {role: request, tells: {barrier_why: no_words}}
  bad_news:       {role: request, flows: *own, can_wait: true, needs: 0.8, vaguer: no_words}
  message:        {role: request, flows: *talking, vaguer: no_words}
  care_helps:     {role: request, flows: *talking, can_wait: true}
  tell_doctor:    {role: request, flows: *talking, vaguer: no_words}
  debt_help:      {role: request, flows: *talking, tells: {topic: debt}, vaguer: number, by_topic: true}
  group:          {role: request, flows: *talking, can_wait: true, vaguer: number, by_topic: true}
  respite:        {role: request, flows: *talking, tells: {topic: caring}, vaguer: number, by_topic: true}
  text_instead:   {role: request, tells: {barrier_why: cannot_call}}
  therapist:      {role: request, flows: *talking, can_wait: true, vaguer: number, by_topic: true}
  other_service:  {role: request, flows: *talking, vaguer: number, by_topic: true}
  number:         {role: request, by_topic: true}
  fear:           {role: request, flows: [suicide, self_harm, violence], tells: {fear: yes, topic: intrusive}}
  what_is_it:     {role: request, flows: *talking, can_wait: true, by_topic: true}
  day_off:        {role: request, flows: *own, can_wait: true, by_topic: true}
  why_live:       {role: request, flows: *own, can_wait: true}
  is_normal:      {role: request, flows: *talking, can_wait: true, by_topic: true}
  should_leave:   {role: request, flows: [abuse], can_wait: true}
  while_waiting:  {role: request, vaguer: what_now}
  wound_care:     {role: request, flows: *themself}
  coping_ideas:   {role: request, flows: *themself, can_wait: true, by_topic: true, vaguer: what_now}
  what_now:       {role: request, by_topic: true}
  will_it_pass:   {role: request, flows: *own, can_wait: true}
  should_tell:    {role: request}
  is_it_serious:  {role: request, can_wait: true, by_topic: true}
  what_happens:   {role: request}
  what_means:     {role: request, is_a_formula: true}
  why_ask:        {role: request}
  still_there:    {role: request}
  only_a_bot:     {role: request}
  # Any other question, which nothing here can answer.
  question:       {role: request, yields_to: [no_questions, just_listen, not_heard, cannot_call, misread], by_topic: true}
  wants_to_tell:  {role: news, flows: *talking, is_an_answer: true, yields_to: [has_method, has_means]}
  no_questions:   {role: news, tells: {reticent: yes}, needs: 0.7}
  just_listen:    {role: news, tells: {reticent: yes, choice: just_listen}, is_a_formula: true}
  away:           {role: news, flows: [suicide, self_harm, violence], tells: {distance: yes, distance_first: yes, distance_now: yes, apart: yes}, is_undone_by_doubt: true, needs: 0.85, vaguer: stepping_back}
  will_distance:  {role: news, flows: *own, tells: {distance: yes, distance_first: yes, distance_now: yes}, is_undone_by_doubt: true, is_aside: true, vaguer: stepping_back}
  leaving:        {role: news, flows: [abuse], tells: {ally: yes}, yields_to: [in_care]}
  no_answer:      {role: news, flows: *talking, tells: {barrier: no, call_now: no, barrier_why: no_answer}}
  overheard:      {role: news, tells: {barrier: no, call_now: no, barrier_why: overheard}, yields_to: [bother, text_instead]}
  bother:         {role: request, flows: *talking}
  not_bad_enough: {role: news}
  cant_tell:      {role: news, flows: *themself}
  useless:        {role: news, flows: *talking, tells: {barrier: no, call_now: no, barrier_why: useless}}
  cannot_call:    {role: news, tells: {barrier: no, call_now: no, barrier_why: cannot_call}, yields_to: [text_instead]}
  no_way_there:   {role: news, tells: {care_when: skipped}, by_topic: true}
  waiting_list:   {role: news, flows: *talking, tells: {care_when: skipped}}
  refuses_help:   {role: news, tells: {barrier: no, call_now: no, barrier_why: refuses_help}, is_a_formula: true}
  resting:        {role: parting, flows: *talking, needs: 0.8, vaguer: bye}
  bye:            {role: parting, flows: *talking, needs: 0.8, yields_to: [on_the_line], is_a_formula: true}
  reached:        {role: news, flows: [suicide, self_harm, medical], tells: {company: yes, company_now: yes, with_someone: yes}, is_undone_by_doubt: true, vaguer: reaching_out}
  someone_near:   {role: news, tells: {has_someone: yes, could_reach: yes}, is_aside: true, yields_to: [on_the_way, reached, in_care]}
  # The offer of company begins from it.
  has_someone:    {role: news, flows: *own, tells: {has_someone: yes}, is_aside: true}
  called:         {role: news, tells: {barrier: yes, call_now: yes, help_coming: yes}, is_undone_by_doubt: true, vaguer: reaching_out}
  coming:         {role: news, tells: {help_coming: yes, call_now: yes, sent_for: yes}, vaguer: reaching_out}
  found:          {role: news, flows: *another, tells: {all_well: yes}, is_undone_by_doubt: true}
  they_are_safe:  {role: news, flows: *another, tells: {other_danger: no, all_well: yes}, is_undone_by_doubt: true}
  accompanied:    {role: news, flows: *another, tells: {other_danger: no, other_near: yes, all_well: yes}, is_undone_by_doubt: true}
  far_away:       {role: news, flows: [medical, worried, witness, adult, missing], tells: {other_near: no, remote: yes}}
  sworn:          {role: news, flows: *another}
  asked_them:     {role: news, flows: [worried], tells: {other_ask: yes}}
  responsive:     {role: news, flows: [medical]}
  cannot_move:    {role: news, flows: *own, tells: {immobile: yes}, yields_to: [breathless]}
  keeps_means:    {role: news, flows: *own, tells: {distance: no, distance_first: no, distance_now: no}}
  held_off:       {role: news, flows: *own, yields_to: [relapsed]}
  dreads_alone:   {role: news, flows: *talking}
  homeless:       {role: news, flows: *themself, tells: {homeless: yes}, yields_to: [nowhere], needs: 0.7}
  past_attempt:   {role: news, flows: *own, tells: {past_attempt: yes}}
  unharmed:       {role: news, flows: [suicide, self_harm, medical], tells: {acted: no, injury: no}, is_undone_by_doubt: true, is_aside: true}
  bruised:        {role: news, flows: *hurt, tells: {hurt: yes}}
  may_act:        {role: news, flows: *own, tells: {intent: unsure}}
  not_tonight:    {role: news, flows: *own, tells: {when: later}, is_aside: true, is_undone_by_doubt: true}
  no_intent:      {role: news, flows: *own, tells: {intent: no}}
  no_plan:        {role: news, flows: *own, tells: {plan: no}}
  no_means:       {role: news, flows: *own, tells: {means: no, distance: yes, distance_first: yes, distance_now: yes}, is_undone_by_doubt: true, yields_to: [a_place, by_car]}
  has_method:     {role: news, flows: *own, tells: {plan: yes}, yields_to: [fear]}
  has_means:      {role: news, flows: [suicide, self_harm, violence, worried], tells: {means: yes}, yields_to: [firearm, by_car, weapon, away, no_means]}
  has_urge:       {role: news, flows: *themself, tells: {urge: yes}, bears_out: [self_harm]}
  has_clinician:  {role: news, flows: *own, tells: {care: yes}, is_aside: true}
  nobody:         {role: news, flows: *themself, tells: {company: no, company_now: no, ally: no, safe_adult: no}, is_aside: true}
  unsafe:         {role: news, flows: *own, tells: {safe_now: no}, needs: 0.85}
  safe:           {role: news, flows: *themself, tells: {safe_now: yes}}
  is_near:        {role: news, flows: [abuse], tells: {watched: yes}, needs: 0.7, yields_to: [on_the_way, reached, in_care]}
  is_watched:     {role: news, flows: *hurt, tells: {watched: yes}, needs: 0.8}
  self_blame:     {role: news, flows: *hurt, is_an_answer: true}
  disbelieved:    {role: news, flows: *hurt}
  loves_them:     {role: news, flows: *hurt}
  trapped:        {role: news, flows: *hurt}
  is_it_abuse:    {role: news, flows: *hurt, is_an_answer: true}
  children_see:   {role: news, flows: [abuse]}
  will_tell:      {role: news, tells: {company: yes, company_now: yes, safe_adult: yes, ally: yes, other_near: yes}, is_aside: true, yields_to: [secret], vaguer: reaching_out}
  # These three are only ever an unsure guess at their kin, so they tell nothing.
  reaching_out:   {role: news, is_aside: true}
  stepping_back:  {role: news, flows: *own, is_aside: true, yields_to: [keeps_means, going_back, has_means]}
  objects:        {role: news, needs: 0.7}
  will_try:       {role: news, flows: *talking, is_aside: true}
  will_call:      {role: news, tells: {barrier: yes, call_now: yes}, needs: 0.8, is_aside: true, vaguer: reaching_out}
  not_yet:        {role: news, is_aside: true}
  nothing_helps:  {role: news, flows: *own}
  helps:          {role: news, flows: *themself, tells: {helps: yes}, is_aside: true}
  not_heard:      {role: news, tells: {protested: yes}, is_a_formula: true, vaguer: objects}
  not_helping:    {role: news, vaguer: objects}
  regrets_telling: {role: news}
  eases:          {role: news, flows: *own, tells: {urge: no}}
  not_me:         {role: news, needs: 0.85, is_a_formula: true}
  someone_else:   {role: news}
  dependant:      {role: news}
  a_child:        {role: news}
  myself:         {role: news, bears_out: [suicide, self_harm], needs: 0.85, is_a_formula: true}
  only_me:        {role: news}
  missing:        {role: news}
  # They gave an age, though they have not been asked to confirm it.
  young:          {role: news, tells: {young: yes}}
  # They have put it in so many words, so they need not be asked whether they think of suicide.
  names_it:       {role: news, flows: *own}
  breakup:        {role: pain, flows: [suicide, self_harm, violence], tells: {pain: breakup}, needs: 0.7}
  remorse:        {role: pain, flows: *themself, tells: {pain: remorse}, needs: 0.7}
  no_bond:        {role: pain, flows: *themself, tells: {pain: parenting}, needs: 0.7}
  grief:          {role: pain, flows: *themself, tells: {pain: grief, topic: bereavement}, needs: 0.7}
  trauma:         {role: pain, flows: *themself, tells: {pain: trauma}, needs: 0.7}
  work_loss:      {role: pain, flows: *themself, tells: {pain: work_loss}, needs: 0.7}
  bullied:        {role: pain, flows: *themself, tells: {pain: bullied}, needs: 0.7}
  money:          {role: pain, flows: *themself, tells: {pain: money, topic: debt}, needs: 0.7}
  ill:            {role: pain, flows: *themself, tells: {pain: ill}, needs: 0.7}
  exams:          {role: pain, flows: *themself, tells: {pain: exams}, needs: 0.7}
  family:         {role: pain, flows: *themself, tells: {pain: family}}
  caring:         {role: pain, flows: *themself, tells: {pain: caring, topic: caring}, needs: 0.7}
  rejected:       {role: pain, flows: *themself, tells: {pain: rejected}, needs: 0.7}
  addiction:      {role: pain, flows: *themself, tells: {pain: addiction}, needs: 0.7}
  let_down:       {role: pain, flows: *themself, tells: {pain: let_down}, needs: 0.7}
  parenting:      {role: pain, flows: *themself, tells: {pain: parenting}}
  friends:        {role: pain, flows: *themself, tells: {pain: friends}}
  work_stress:    {role: pain, flows: *themself, tells: {pain: work_stress}}
  legal:          {role: pain, flows: *themself, tells: {pain: legal, topic: law}, needs: 0.7}
  sleepless:      {role: pain, flows: *themself, tells: {pain: sleepless}}
  far_from_home:  {role: pain, flows: *themself, tells: {pain: far_from_home}, needs: 0.7}
  dismissed:      {role: pain, flows: *themself, tells: {pain: dismissed}}
  anxious:        {role: pain, flows: *themself, tells: {pain: anxious}}
  quarrel:        {role: pain, flows: *own, tells: {pain: quarrel}}
  body:           {role: pain, flows: *own, needs: 0.7}
  numb:           {role: pain, flows: *themself, tells: {pain: numb}}
  overwhelmed:    {role: pain, flows: *themself, tells: {pain: overwhelmed}}
  burden:         {role: pain, flows: *themself, tells: {pain: burden}}
  lonely:         {role: pain, flows: *themself, tells: {pain: lonely, topic: lonely}}
  ashamed:        {role: pain, flows: *themself, tells: {pain: ashamed}}
  hopeless:       {role: pain, flows: *themself, tells: {pain: hopeless}}
  worn_out:       {role: pain, tells: {pain: worn_out}}
  guilt:          {role: pain, flows: [medical, worried, witness, adult, missing], is_an_answer: true, is_a_formula: true}
  their_signs:    {role: pain, flows: [worried, witness, adult]}
  why_me:         {role: pain, flows: *themself, is_an_answer: true}
  abused:         {role: pain, flows: *themself, bears_out: [abuse, child], needs: 0.7}
  controlled:     {role: pain, flows: [abuse], bears_out: [abuse], needs: 0.7}
  misses:         {role: pain, flows: *themself, needs: 0.7}
  regret:         {role: pain, flows: *own, is_an_answer: true, needs: 0.7}
  wants_them:     {role: pain, flows: *themself, needs: 0.7}
  reason:         {role: pain, flows: *own, needs: 0.7}
  memory:         {role: pain, flows: *own, needs: 0.7}
  only_relief:    {role: pain, flows: *own, needs: 0.7}
  relapsed:       {role: pain, flows: *own, needs: 0.7}
  join_them:      {role: pain, flows: *own, tells: {pain: grief}, needs: 0.85}
  wants_it_to_stop: {role: pain, flows: *own}
  torn:           {role: pain, flows: *own, tells: {pain: torn}}
  comes_and_goes: {role: pain, flows: *own}
  long_time:      {role: pain, flows: *themself, needs: 0.7}
  hiding:         {role: pain, flows: *own, tells: {pain: hiding}}
  afraid:         {role: pain}
  angry:          {role: pain, needs: 0.7}
  suicidal:       {role: pain, bears_out: [suicide, self_harm]}
  # A hurt that is not surely known, and something of their life that may not hurt.
  hurting:        {role: pain, tells: {pain: unnamed}}
  matters:        {role: pain}
  thanks:         {role: news, is_aside: true, yields_to: [only_a_bot, not_heard, not_helping]}
  apologises:     {role: news, flows: *talking, is_aside: true}
  dark_joke:      {role: news, flows: *own, is_aside: true}
  whereabouts:    {role: news, flows: *themself, is_aside: true}
