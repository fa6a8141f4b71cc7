"""Whether words are words. A file in a code page does not say what its letters are."""

import re
import unicodedata

WORD = r"[^\W\d_]+"
_PARTICLES = r"(?i:mc|mac|fitz|d[aeiu]|l[ae])|[dlhnt]"
_CONSONANT = "(?i:[b-df-hj-np-tv-xz])"
_ACCENTED = "[À-ÖØ-öø-ÿ]"
# UTF-8's pairs of bytes, and signs where a letter should be.
_SIGNS = r"[ÃÂ][\xa0-\xbf]|[a-z][“”‡‰†•™¡¿¹³¼¾£¥¯¸¨][a-z]|[a-z]{3}[¹³](?![.,])|[ƒˆ][a-z]|[a-z][ƒˆ]"
# The letters that other alphabets turn into, where no Western language has them.
_NOT_WESTERN = (
    rf"\b{_ACCENTED}{{3}}\b|{_ACCENTED}{{4}}|{_CONSONANT}[šžŠŽ]{_CONSONANT}"
    r"|\wœ[^ui]|ø[áéí]|ì[jknprt]|[èÈ][aeu]"
)


def garbled_at(text: str, is_western: bool) -> int | None:
    """A place where its letters are wrong, if one shows. `is_western`: read as Windows-1252."""
    if sign := re.search(f"{_SIGNS}|{_NOT_WESTERN}" if is_western else _SIGNS, text):
        return sign.start()
    return next((word.start() for word in re.finditer(WORD, text) if is_jumbled(word[0])), None)


def is_jumbled(word: str) -> bool:
    """An accented capital within a word, or a letter of another script within a Latin one."""
    if word.isascii():
        return False
    capitals = (at for at, c in enumerate(word) if at and c.isupper() and not c.isascii())
    is_mixed = not word.replace("ß", "").isupper()
    if is_mixed and not all(re.fullmatch(_PARTICLES, word[:at]) for at in capitals):
        return True
    is_foreign = (c > "\u036f" and "LATIN" not in unicodedata.name(c, "") for c in word)
    is_latin = 2 * sum(map(str.isascii, word)) > len(word)
    return is_latin and word[-1] < "\u3000" and any(is_foreign)
