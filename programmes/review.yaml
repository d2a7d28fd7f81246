# The workbook in which wording is reviewed.

# Each column, with its width.
columns:
  Language: 10
  When it is said: 30
  Wording: 55
  Approve: 10
  New wording: 55
  Reviewer: 16
  Date: 12
  Status: 26
  English: 45
  Id: 30
  Version: 15

# What a reviewer may write under Approve.
approves: ["yes", y, x, ok, approved, "true", si, हां, haan]
does_not: ["", "no", n, "false"]

instructions:
  - Each row of the Wording sheet is something that the companion can say. Filter it by Language or by Status.
  - To approve a row, write yes under Approve. To change it, write the whole text under New wording.
  - Put your name under Reviewer, and the date under Date as 2027-03-31. Leave other rows and columns as they are.
  - Keep words in braces, such as {line}, which becomes the helpline, and keywords in capitals, such as STOP.
  - A line that says (or) separates wordings that take turns.
  - In a language of your own, translate the English under New wording, or approve a model's draft if it is right.
  - There, leave in English any phrase that people are told to send, such as erase my data.
