# What was wrong with a first draft, where the rule's name does not say.
length: it is over `limit`
tone: its tone, form or language is wrong
ungrounded: it has a number, link or claim that they did not give you
overpromise: it claims an action or promises an outcome
course_of_action: it steers a decision that is theirs
forced_choice: it asks them to choose between things
labels: it names a pattern of thought
