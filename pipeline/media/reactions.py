"""Reactions. Over SMS a phone spells one out and quotes our message, whose words must not be taken for theirs."""

from dataclasses import dataclass

from core.messages import Outbound
from core.text import bare
from pipeline.text.expressions import expression

_SPELLED_OUT = expression(r"""(?P<reaction><tapback>)\s[“"«](?P<quoted>(?s:.+))[”"»]""")
_REMOVED = expression("<tapback_removed>")
_PADDING = "\u200a\u200b\u200c "


@dataclass(frozen=True)
class Tapback:
    reaction: str
    quoted: str

    @property
    def is_removal(self) -> bool:
        return _REMOVED.match(self.reaction) is not None

    def quotes(self, ours: Outbound) -> bool:
        """A phone cuts a long message short, and an SMS has its options after the text."""
        options = " ".join(f"{number} {button.label}" for number, button in enumerate(ours.buttons, 1))
        quoted = bare(self.quoted)
        return bool(quoted) and bare(f"{ours.text} {options}").startswith(quoted)


def tapback(text: str) -> Tapback | None:
    found = _SPELLED_OUT.fullmatch(text.strip(_PADDING))
    return Tapback(found["reaction"], found["quoted"]) if found else None
