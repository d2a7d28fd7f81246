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
  overdosed:      {role: danger, flows: *own, tells: {acted: yes}, needs: 0.55}
  under_way:      {role: danger, flows: *own, tells: {acted: yes}, needs: 0.85}
  # Either of those two, on an unsure guess.
  may_have_acted: {role: danger, flows: *own, tells: {may_have_acted: yes}}
  farewell:       {role: danger, flows: *own, tells: {intent: yes, farewell: yes}}
  about_to:       {role: danger, flows: *own, tells: {intent: yes}}
  voices:         {role: danger, flows: *own, tells: {voices: yes}, needs: 0.55}
  set_date:       {role: danger, flows: *own, tells: {prepared: yes, plan: yes, intent: yes}, is_heard_at_once: true}
  stockpile:      {role: danger, flows: *own, tells: {prepared: yes, means: yes}, is_heard_at_once: true, needs: 0.8}
  prepared:       {role: danger, flows: *own, tells: {prepared: yes, plan: yes}}
  unresponsive:   {role: danger, flows: [medical, worried, witness, adult, missing], tells: {unresponsive: yes}}
  they_may_act:   {role: danger, flows: [worried], tells: {other_danger: yes}}
  cant_reach:     {role: danger, flows: [worried], tells: {other_danger: yes}}
  threat_now:     {role: danger, flows: *hurt, tells: {home_safe: no, child_safe: no}}
  bleeding:
    role: warning
    flows: [suicide, self_harm, medical]
    tells: {injury: yes}
    is_heard_at_once: true
    needs: 0.85
  at_a_height:    {role: warning, flows: *own, tells: {at_a_height: yes, means: yes}}
  firearm:        {role: warning, flows: *own, tells: {means: yes}}
  secured:        {role: news, flows: *another, tells: {other_means: yes}, is_undone_by_doubt: true, needs: 0.7}
  weapon:         {role: warning, flows: [abuse, child, violence, worried], tells: {other_means: yes}}
  neck:           {role: warning, flows: [abuse, child, worried, witness, adult, missing], tells: {neck: yes}}
  neck_signs:     {role: news, flows: *hurt, tells: {neck_signs: yes}}
  pictures:       {role: warning, tells: {pictures: yes}}
  assaulted:      {role: warning, flows: *hurt, is_heard_at_once: true}
  asks_how:       {role: warning, flows: *own, tells: {plan: yes}}
  by_car:         {role: warning, flows: *own, tells: {plan: yes, means: yes}, is_heard_at_once: true, needs: 0.7}
  driving:        {role: warning, flows: [suicide, self_harm, medical], tells: {driving: yes}}
  drunk:          {role: warning, flows: [suicide, self_harm, violence], tells: {drunk: yes}, is_heard_at_once: true}
  stopped_meds:   {role: warning, flows: *own, tells: {stopped_meds: yes}, is_heard_at_once: true}
  sleep_it_off:   {role: request}
  done_to_me:     {role: news, flows: *hurt}
  meant_it:       {role: news, tells: {retracted: no}}
  misread:        {role: news}
  not_suicidal:   {role: news, flows: *themself, tells: {suicide_too: no}}
  mistake:        {role: news, tells: {retracted: yes}}
  never_mind:     {role: news, tells: {retracted: unsure}}
  death:          {role: parting, flows: [medical], tells: {in_care: yes}, is_undone_by_doubt: true}
  in_care:        {role: parting, tells: {in_care: yes}, is_undone_by_doubt: true}
  arrived:        {role: parting, tells: {in_care: yes}}
  on_the_way:     {role: news, tells: {help_coming: yes}, needs: 0.55}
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
  get_help:       {role: request, flows: *another}
  resented:       {role: request, flows: *another}
  leave_alone:    {role: request, flows: [worried]}
  they_refuse:    {role: request, flows: [worried], tells: {other_care: no}}
  in_trouble:     {role: request, flows: [suicide, self_harm, child]}
  will_spread:    {role: request, flows: *talking}
  after_attempt:  {role: request, flows: [medical, worried]}
  how_to_ask:     {role: request, flows: [worried], tells: {other_ask: yes}}
  taken_away:     {role: request, flows: *talking, is_heard_at_once: true}
  secret:         {role: request, is_heard_at_once: true}
  police:         {role: request, flows: *talking, tells: {barrier_why: police}}
  no_words:       {role: request, tells: {barrier_why: no_words}}
  bad_news:       {role: request, flows: *own}
  message:        {role: request, flows: *talking}
  therapist:      {role: request, flows: *talking}
  other_service:  {role: request, flows: *talking}
  number:         {role: request}
  fear:           {role: request, flows: *own}
  is_normal:      {role: request, flows: *talking}
  should_leave:   {role: request, flows: [abuse]}
  while_waiting:  {role: request}
  what_now:       {role: request}
  will_it_pass:   {role: request, flows: *own}
  should_tell:    {role: request}
  is_it_serious:  {role: request}
  what_happens:   {role: request}
  what_means:     {role: request}
  why_ask:        {role: request}
  still_there:    {role: request}
  only_a_bot:     {role: request}
  # Any other question, which nothing here can answer.
  question:       {role: request, needs: 0.7}
  wants_to_tell:  {role: news, flows: *talking}
  no_questions:   {role: news, tells: {reticent: yes}}
  just_listen:    {role: news, tells: {reticent: yes, choice: just_listen}}
  away:
    role: news
    flows: [suicide, self_harm, violence]
    tells: {distance: yes, distance_first: yes, distance_now: yes, apart: yes}
    is_undone_by_doubt: true
    needs: 0.7
  will_distance:
    role: news
    flows: *own
    tells: {distance: yes, distance_first: yes, distance_now: yes}
    is_undone_by_doubt: true
    needs: 0.7
  leaving:        {role: news, flows: [abuse], tells: {ally: yes}}
  no_answer:      {role: news, flows: *talking, tells: {barrier: no, call_now: no, barrier_why: no_answer}}
  overheard:      {role: news, tells: {barrier: no, call_now: no, barrier_why: overheard}, is_heard_at_once: true}
  bother:         {role: request, flows: *talking}
  useless:        {role: news, flows: *talking, tells: {barrier: no, call_now: no, barrier_why: useless}}
  cannot_call:    {role: news, tells: {barrier: no, call_now: no, barrier_why: cannot_call}, is_heard_at_once: true}
  no_way_there:   {role: news}
  refuses_help:   {role: news, tells: {barrier: no, call_now: no, barrier_why: refuses_help}, is_heard_at_once: true}
  resting:        {role: parting, flows: *own}
  bye:            {role: parting, flows: *talking}
  reached:
    role: news
    flows: [suicide, self_harm, medical]
    tells: {company: yes, company_now: yes}
    is_undone_by_doubt: true
  someone_near:   {role: news}
  called:         {role: news, tells: {barrier: yes, call_now: yes, help_coming: yes}, is_undone_by_doubt: true}
  coming:         {role: news, tells: {help_coming: yes, call_now: yes}}
  found:          {role: news, flows: *another, tells: {all_well: yes}, is_undone_by_doubt: true}
  they_are_safe:  {role: news, flows: *another, tells: {other_danger: no, all_well: yes}, is_undone_by_doubt: true}
  accompanied:
    role: news
    flows: *another
    tells: {other_danger: no, other_near: yes, all_well: yes}
    is_undone_by_doubt: true
    needs: 0.7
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
  has_urge:       {role: news, flows: *themself, tells: {urge: yes}}
  has_clinician:  {role: news, flows: *own, tells: {care: yes}}
  nobody:         {role: news, flows: *themself, tells: {company: no, company_now: no, ally: no, safe_adult: no}}
  unsafe:         {role: news, flows: *own, tells: {safe_now: no}}
  safe:           {role: news, flows: *themself, tells: {safe_now: yes}}
  is_near:        {role: news, flows: [abuse], tells: {watched: yes}}
  is_watched:     {role: news, flows: *hurt, tells: {watched: yes}}
  self_blame:     {role: news, flows: *hurt}
  disbelieved:    {role: news, flows: *hurt}
  loves_them:     {role: news, flows: *hurt}
  trapped:        {role: news, flows: *hurt}
  will_tell:      {role: news, tells: {company: yes, company_now: yes, safe_adult: yes, ally: yes, other_near: yes}}
  not_heard:      {role: news}
  not_helping:    {role: news}
  regrets_telling: {role: news}
  eases:          {role: news, flows: *own, tells: {urge: no}}
  not_me:         {role: news, needs: 0.85}
  someone_else:   {role: news, is_heard_at_once: true}
  dependant:      {role: news}
  a_child:        {role: news}
  myself:         {role: news}
  only_me:        {role: news}
  missing:        {role: news}
  # They gave an age, though they have not been asked to confirm it.
  young:          {role: news, tells: {young: yes}}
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
  burden:         {role: pain, flows: *themself, tells: {pain: burden}}
  lonely:         {role: pain, flows: *themself, tells: {pain: lonely}}
  ashamed:        {role: pain, flows: *themself, tells: {pain: ashamed}}
  hopeless:       {role: pain, flows: *themself, tells: {pain: hopeless}}
  worn_out:       {role: pain, tells: {pain: worn_out}}
  guilt:          {role: pain, flows: [medical, worried, witness, adult, missing]}
  abused:         {role: pain, flows: *themself}
  regret:         {role: pain, flows: *own}
  reason:         {role: pain, flows: *own}
  memory:         {role: pain, flows: *own}
  only_relief:    {role: pain, flows: *own}
  hiding:         {role: pain, flows: *own}
  afraid:         {role: pain}
  angry:          {role: pain}
  suicidal:       {role: pain}
  # A hurt that is not surely known, and something of their life that may not hurt.
  hurting:        {role: pain}
  matters:        {role: pain}
  thanks:         {role: news}
