dose:
  already: "That one is already in your log, {when}: {what}. I haven't logged it twice."
  ask_another: "You already logged one {when}: {what}. Was this a second dose? Reply YES to log it too, or NO."
  ask_taken: "Shall I log this as taken: {what}? Reply YES or NO."
  ask_take_back: "Take this dose out of your log? {dose}. Reply YES or NO."
  taken_back: "Taken out of your log: {what}, {when}. Your reminders haven't changed."
  nothing_to_undo: "There's nothing more to undo. That dose is already out of your log."
  none_to_take_back: "There's no such dose in your log, so nothing was removed."
undone:
  reminder: "The reminder you asked for before isn't set, as I still need its details."
  request: "I haven't done what you asked, so nothing was set or changed."
  removal: "Nothing was removed."
  dose: "I haven't logged that dose."
  note: "Your notes still have \"{what}\". You can ask me to delete that note."
removal:
  ask_reminder: "Remove this reminder: \"{what}\", {schedule}? Reply YES or NO."
  ask_items: "Remove from {list}: {items}? Reply YES or NO."
retimed: "All right, I'll use that time instead."
