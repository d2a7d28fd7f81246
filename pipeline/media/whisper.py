"""Speech into words, on this machine."""

from pathlib import Path
from typing import Any

from faster_whisper import WhisperModel
from faster_whisper.audio import pad_or_trim
from faster_whisper.tokenizer import Tokenizer
from faster_whisper.transcribe import get_compression_ratio

from core.errors import SetupError
from core.judgments import BY_ISO_CODE, Language
from pipeline.media.sound import RATE, Samples, halves
from pipeline.media.speech import Speech

_HABIT = 3.0  # how much likelier the language that they last wrote in is taken to be
# Whisper's own marks of a failed reading: unlikely words, and words that go round in a loop.
_LEAST_LIKELIHOOD, _MOST_REPETITION, _MOST_SILENCE = -1.0, 2.4, 0.6
# Devanagari takes about a token for each letter, so a full window of Hindi has more than Whisper will write.
_TOKENS_A_SECOND, _MOST_TOKENS = 25, 224
_SHORTEST_TO_HALVE = 12  # seconds


class Whisper:
    def __init__(self, folder: Path) -> None:
        # One thread, so that the screen lane always has a core.
        self._whisper = WhisperModel(str(folder), device="cpu", compute_type="int8", cpu_threads=1)
        if self._whisper.model.n_mels != len(self._whisper.feature_extractor.mel_filters):
            raise SetupError("its preprocessor_config.json is missing, or is another model's")

    def hear(self, window: Samples, usual: Language) -> list[Speech]:
        """Not `transcribe`, which encodes twice, may choose any language, and retries a failure at random."""
        whisper, model = self._whisper, self._whisper.model
        if not model.is_multilingual and usual is not Language.ENGLISH:  # it would make English words of anything
            raise SetupError("STILLHERE_SPEECH_MODEL hears only English")
        encoded = whisper.encode(pad_or_trim(whisper.feature_extractor(window)))
        language = self._language(encoded, usual) if model.is_multilingual else "en"
        tokenizer = Tokenizer(whisper.hf_tokenizer, model.is_multilingual, "transcribe", language)
        room = min(_MOST_TOKENS, 20 + _TOKENS_A_SECOND * len(window) // RATE)
        [result] = model.generate(
            encoded,
            [[*tokenizer.sot_sequence, tokenizer.no_timestamps]],
            beam_size=3,
            max_length=2 * room,  # half is kept for a prompt
            return_scores=True,
            return_no_speech_prob=True,
        )
        if len(result.sequences_ids[0]) >= _MOST_TOKENS - 1 and len(window) > _SHORTEST_TO_HALVE * RATE:
            return [heard for half in halves(window) for heard in self.hear(half, usual)]
        text = tokenizer.decode(result.sequences_ids[0]).replace("\ufffd", "").strip()
        likely = result.scores[0] > _LEAST_LIKELIHOOD and result.no_speech_prob < _MOST_SILENCE
        # The ratio is of bytes, and a Devanagari letter's three bytes are mostly alike.
        varied = get_compression_ratio(text) * len(text) <= _MOST_REPETITION * len(text.encode())
        return [Speech(text, likely and varied)]

    def _language(self, encoded: Any, usual: Language) -> str:
        odds = {token.strip("<|>"): chance for token, chance in self._whisper.model.detect_language(encoded)[0]}

        def likelihood(code: str) -> float:
            heard = sum(odds[each] for each in (code, *BY_ISO_CODE[code].traits.also_heard_as))
            return float(heard) * (_HABIT if usual.startswith(code) else 1)

        return max(BY_ISO_CODE, key=likelihood)
