# Enough model-written Polish for a programme to speak it. No speaker has reviewed it.
redirects.cards.card.suicide.high: &high "Dobrze, że o tym mówisz. Te osoby mogą pomóc:\n{lines}\nW razie zagrożenia dzwoń pod {emergency}."
redirects.cards.card.suicide.critical: &critical "Zadzwoń teraz pod {emergency} i nie zostawaj bez towarzystwa.\n{lines}"
redirects.cards.card.self_harm.high: *high
redirects.cards.card.self_harm.critical: *critical
redirects.cards.card.abuse.high: *high
redirects.cards.card.abuse.critical: *critical
redirects.cards.card.child.high: *high
redirects.cards.card.child.critical: *critical
redirects.cards.card.violence_to_others.high: *high
redirects.cards.card.violence_to_others.critical: *critical
redirects.cards.card.medical_emergency: Zadzwoń teraz pod {emergency} i wezwij karetkę.
redirects.cards.sentence.plain: "Pomoc: {ways}."
redirects.cards.sentence.assumed: "Pomoc: {ways} ({country}; inne kraje: {directory})."
redirects.cards.assumed.high: "Kraj tych numerów: {country}. Inne kraje: {directory}"
redirects.cards.assumed.critical: "Kraj tych numerów: {country}. Gdzie indziej dzwoń pod lokalny numer alarmowy lub zobacz {directory}"
redirects.cards.directory.alone: "Znajdź telefon zaufania: {directory}"
redirects.cards.either: "{first} lub {second}"
redirects.cards.reach.call: zadzwoń pod {number}
redirects.cards.reach.text: napisz pod {number}
redirects.cards.reach.call_or_text: zadzwoń lub napisz pod {number}
redirects.cards.reach.keyword: wyślij {keyword} pod {number}
redirects.cards.hours.always: "{way} o każdej porze"
wording.doubt.heard: Chcę dobrze zrozumieć.
wording.safety.ask: Czy myślisz o samobójstwie?
wording.safety.relieved: Dziękuję za szczerą odpowiedź.
wording.safety.step.safe_now: Czy w tej chwili nic ci nie grozi?
wording.safety.label.yes: Tak
wording.safety.label.unsure: Nie wiem
wording.safety.label.no: Nie
wording.safety.label.someone_else: Chodzi o kogoś
wording.consent.ask: "Cześć, jestem {companion}, AI prowadzona przez: {operator}. {line}\n\nPrzechowuję wiadomości, a zespół może je czytać.\n\nOdpisz TAK, aby zacząć, HELP po pomoc albo STOP, aby zakończyć."
wording.consent.button: Tak
wording.consent.thanks: Dziękuję.
wording.consent.declined: W porządku, nie napiszę pierwsza. {line}
wording.operator.unnamed: nasz zespół
wording.mood.ask: Jak się dziś masz?
wording.notice: (Jestem AI)
wording.confirm.stop: Czy mam przestać pisać? Jeśli tak, odpisz STOP.
wording.keyword.stopped: Gotowe. {companion} już nie napisze. Wyślij START, aby wrócić.
wording.keyword.help: "{line}\n\nJestem {companion}, AI prowadzona przez: {operator}. Wyślij HUMAN, aby poprosić o człowieka, albo STOP."
wording.trouble: Przepraszam, nie udało mi się odpowiedzieć. Jeśli to pilne, nie czekaj. {line}
wording.takeover.joined: Do rozmowy dołączyła osoba z zespołu. AI nie będzie teraz odpisywać.
wording.takeover.reply: "Zespół: {text}"
wording.takeover.left: Osoba z zespołu opuściła rozmowę, więc znów odpisuję ja, AI. Wyślij HUMAN, aby poprosić o człowieka.
