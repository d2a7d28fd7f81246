"""What sending to many would cost."""

from decimal import Decimal

from core.settings import Settings


def cost(settings: Settings, segments: int, templated: int) -> str:
    items = [
        (segments, "SMS segment", settings.sms_price, "STILLHERE_SMS_PRICE"),
        (templated, "WhatsApp template message", settings.whatsapp_price, "STILLHERE_WHATSAPP_PRICE"),
    ]
    billed = [item for item in items if item[0]]
    units = " and ".join(f"{count:,} {unit}{'s' * (count != 1)}" for count, unit, _, _ in billed) or "nothing"
    if unpriced := [f"`{name}`" for _, _, price, name in billed if price is None]:
        return f"{units} (set {' and '.join(unpriced)} to see that in money)"
    total = sum((count * price for count, _, price, _ in billed if price), Decimal())
    return f"{units}, about {total:,.2f} at the prices that you set" if billed else units
