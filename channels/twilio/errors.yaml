# Twilio's error codes, by what they mean for a send, each with what staff are told.

retry:
  20429: too many requests at once
  63018: WhatsApp is limiting this sender's rate
  30001: the sender's queue is full
  21611: the sender's queue is full
  30022: the 10DLC campaign's rate is exceeded
  30017: the carrier's network is congested
  63012: WhatsApp had an internal error
  30036: it waited in Twilio's queue for too long
  30003: the phone is off or out of reach
  30008: the carrier failed it and gave no reason
seconds_to_wait: {30003: 60, 30008: 30}

# By the values of Refusal, in core/messages.py.
refused:
  opted_out:
    21610: the person texted STOP, and only their own START lifts that
  blocked:
    63014: the person has blocked the sender
  bad_address:
    21211: the address is not valid
    21614: the number is not a mobile
    21612: the number cannot be reached by SMS from this sender
    30005: the carrier does not know the number
    30006: the number is a landline, or its carrier cannot be reached
    63003: WhatsApp does not know the recipient
    63024: the recipient cannot get WhatsApp messages
  rejected:
    30004: the phone or its carrier blocked the message
    30007: a carrier's spam filter stopped the message
    21602: the text is empty
    21617: the text is over 1600 characters
    21655: "the template does not exist: run `stillhere connect`"
    21656: the template's variables are not valid
  window_closed:
    63016: WhatsApp's 24 hours are over, so only an approved template can go
  operator:
    20003: "access denied: check TWILIO_ACCOUNT_SID, TWILIO_AUTH_TOKEN, any API key, and the balance"
    20404: "not found: check TWILIO_ACCOUNT_SID and TWILIO_API_URL"
    30002: "the account is suspended: see its balance in the Twilio console"
    21408: "sending to that country is off: allow it in Twilio's geo permissions"
    21212: "the sender is not a valid number: check TWILIO_SMS_FROM"
    21606: "the sender is not an SMS number of this account: check TWILIO_SMS_FROM"
    21608: "a trial account reaches only verified numbers: upgrade it"
    21609: "the status callback's URL is not valid: check STILLHERE_PUBLIC_URL"
    572006: "a trial account cannot send its own text: upgrade it"
    30032: "the toll-free number is not verified: apply in the Twilio console"
    30034: "the US number is not registered for A2P 10DLC: apply in the Twilio console"
    30033: "the 10DLC campaign is suspended: see the Twilio console"
    30035: "the number is still being registered for 10DLC: wait, and leave it as it is"
    30023: "the 10DLC brand's daily cap is reached: ask Twilio to raise it"
    30037: "sending is turned off for the account: ask Twilio's support"
    21659: "the sender is no Twilio number for that country: check TWILIO_SMS_FROM"
    21660: "the sender belongs to another account: check TWILIO_ACCOUNT_SID"
    21210: "the account cannot call from that number: check TWILIO_VOICE_FROM"
    21215: "calling that country is off: allow it in Twilio's voice geo permissions"
    63001: "WhatsApp refuses the sender's credentials: see it in the Twilio console"
    63020: "the Meta business account is not in order: see Meta's Business Manager"
    63038: "the account's daily limit is reached: ask Twilio to raise it"
    63051: "Meta has locked the WhatsApp sender: register it again"
    63112: "Meta has disabled the business account: appeal in its Business Manager"
    63007: "the account has no such WhatsApp sender: check TWILIO_WHATSAPP_FROM"
    63015: the person has not joined the WhatsApp sandbox in the last 3 days
    63040: "Meta rejected the template: reword it and run `stillhere connect`"
    63041: Meta paused the template after poor feedback
    63042: "Meta disabled the template: reword it and run `stillhere connect`"
    63049: "Meta classed the template as marketing and held it back: appeal its class"
