"""What each channel can carry. This imports no provider's library."""

from collections.abc import Mapping
from datetime import timedelta

from core.messages import Capabilities, Via

CAPABILITIES: Mapping[Via, Capabilities] = {
    Via.TELEGRAM: Capabilities(max_chars=4096, buttons=True),
    Via.SMS: Capabilities(max_chars=1600, terse=True),
    Via.WHATSAPP: Capabilities(max_chars=1600, buttons=True, window=timedelta(hours=24)),
    Via.LOCAL: Capabilities(max_chars=4096, buttons=True),
    Via.API: Capabilities(max_chars=4096, buttons=True),
    Via.WEBHOOK: Capabilities(max_chars=4096),
    Via.CALL: Capabilities(max_chars=1000),
}
