# What Twilio takes in the requests that Stillhere makes. Each entry is a host, a method and a path, with the fields that it
# `needs`, others that it `takes`, and those that it `answers` with. A dot leads into an object, or into each of a list.
# Messages, Media and Content were noted from github.com/twilio/twilio-oai of 14 April 2026, and the rest, with MessageIntent,
# from the twilio package 9.14.1. Any list also takes PageSize, Page and PageToken.
api POST /2010-04-01/Accounts/SID/Messages.json:
  needs: To
  takes: From MessagingServiceSid Body MediaUrl ContentSid ContentVariables StatusCallback ValidityPeriod MessageIntent
  answers: >
    sid account_sid api_version from to body direction status date_created date_sent date_updated error_code error_message
    messaging_service_sid num_media num_segments price price_unit uri subresource_uris.media
api GET /2010-04-01/Accounts/SID/Messages.json: {takes: To From DateSent DateSent< DateSent>}
api GET /2010-04-01/Accounts/SID/Messages/SID/Media.json: {takes: DateCreated}
api POST /2010-04-01/Accounts/SID/Calls.json: {needs: To From, takes: Twiml Url StatusCallback Timeout, answers: sid status}
api GET /2010-04-01/Accounts/SID.json: {answers: sid status type}
api GET /2010-04-01/Accounts/SID/IncomingPhoneNumbers.json: {takes: PhoneNumber}
api POST /2010-04-01/Accounts/SID/IncomingPhoneNumbers/SID.json: {takes: SmsUrl SmsMethod SmsFallbackUrl SmsFallbackMethod}
messaging GET /v1/Services: {}
messaging GET /v1/Services/SID/PhoneNumbers: {}
messaging POST /v1/Services/SID: {takes: UseInboundWebhookOnNumber InboundRequestUrl InboundMethod}
messaging GET /v2/Channels/Senders: {needs: Channel}
messaging GET /v2/Channels/Senders/SID: {answers: sid sender_id status profile.name webhook.callback_url webhook.callback_method}
messaging POST /v2/Channels/Senders/SID:
  takes: webhook.callback_url webhook.callback_method webhook.fallback_url webhook.fallback_method
messaging POST /v3/Indicators/Typing.json: {needs: channel messageId, answers: success}
content GET /v1/Content: {}
content POST /v1/Content:
  needs: language
  takes: >
    friendly_name types.twilio/text.body
    types.twilio/quick-reply.body types.twilio/quick-reply.actions.title types.twilio/quick-reply.actions.id
    types.twilio/list-picker.body types.twilio/list-picker.button
    types.twilio/list-picker.items.item types.twilio/list-picker.items.id types.twilio/list-picker.items.description
content GET /v1/Content/SID/ApprovalRequests: {}
content POST /v1/Content/SID/ApprovalRequests/whatsapp: {needs: name category}
