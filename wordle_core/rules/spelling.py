"""What counts as one letter: case, accents, ligatures and final forms."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property

_LIGATURES = {"œ": "oe", "æ": "ae", "ß": "ss"}
_HEBREW_FINALS = dict(zip("כמנפצ", "ךםןףץ", strict=True))
_PLAIN_FORMS = {final: letter for letter, final in _HEBREW_FINALS.items()} | {"ς": "σ"}  # noqa: RUF001
_ACCENT = re.compile("[\u0300-\u036f]")
# Accents that fit on no letter, Hebrew points and Arabic vowels: everyday writing omits them.
_OPTIONAL_MARK = re.compile(
    "[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u0640\u064b-\u0652]"
)
_GREEK = re.compile("[\u0370-\u03ff\u1f00-\u1fff]")
# Romanian was long written with Turkish's ş too, but has letters that Turkish lacks.
_TURKISH = re.compile(r"[İıĞğ]|\A(?=[^ĂăŢţȚț]*+\Z).*?[Şş]", re.DOTALL)
_DOTLESS_I = "\u0131"
_TURKISH_LETTERS = f"çğ{_DOTLESS_I}öşü"
# Wherever these are written they are letters of the alphabet, and not accented ones.
_ALWAYS_LETTERS = "ñæйїўǆǉǌ"
# In each run, a letter's place in the alphabet is just after the one before it.
_RUNS = ("nñ", "гґ", "еє", "иіїй", "уў", "dðđ", "lł", "zþæøå")
_TURKISH_RUNS = ("cç", "gğ", f"h{_DOTLESS_I}", "oö", "sş", "uü")
_SWEDISH_RUNS = ("zåäö",)
# Joiners, and the tags that spell a flag: unseen, but part of some scripts and emoji.
INVISIBLE_PARTS = "\u200c\u200d" + "".join(map(chr, range(0xE0020, 0xE0080)))


def printable(text: str) -> str:
    """Drop control characters. Emoji newer than this Python's Unicode stay."""
    return "".join(
        char
        for char in text
        if char.isprintable() or char in INVISIBLE_PARTS or unicodedata.category(char) == "Cn"
    )


@dataclass(frozen=True)
class Spelling:
    """Turns what is typed or read into the letters on the tiles."""

    letters: str = ""  # these stay as they are
    accents: bool = False  # whether any other letter keeps its accent
    turkish: bool = False  # I and İ are the capitals of different letters

    @classmethod
    def of_text(cls, text: str, *, accents: bool | None = None) -> "Spelling":
        """Infer it from words as people write them. By default accents count, but not in Greek."""
        text = unicodedata.normalize("NFC", text)
        if accents is None:
            accents = not _GREEK.search(text)
        turkish = bool(_TURKISH.search(text))
        letters = _own_letters(turkish=turkish) + ("ß" if accents else "")
        return cls(letters, accents=accents, turkish=turkish)

    @classmethod
    def of_alphabet(cls, alphabet: str) -> "Spelling":
        """Infer it from a list that is already spelt, so that none of its words changes."""
        turkish = bool(_TURKISH.search(alphabet))
        own = _own_letters(turkish=turkish)
        accents = any(letter not in own and _bare(letter) != letter for letter in alphabet)
        return cls(alphabet + own, accents=accents, turkish=turkish)

    def spell(self, text: str) -> str:
        """Return the text as tiles hold it: "Œuvre" is "oeuvre"."""
        text = unicodedata.normalize("NFC", text.strip())
        if self.turkish:
            text = text.replace("I", _DOTLESS_I)
        if text.isascii():
            return text.lower()
        return "".join(map(self._fold, unicodedata.normalize("NFC", text.lower())))

    def capitals(self, text: str) -> str:
        """Give each letter a capital of one character."""
        capitals = (self._capitals.get(letter, letter.upper()) for letter in text)
        return "".join(
            new if len(new) == 1 else old for old, new in zip(text, capitals, strict=True)
        )

    def ended(self, word: str) -> str:
        """Put the last letter in the form that ends a Hebrew word."""
        final = _HEBREW_FINALS.get(word[-1:])
        return word[:-1] + final if final and final not in self.letters else word

    def alphabetical(self, text: str) -> tuple[str, str]:
        """Return a sort key. An accent only breaks a tie, unless it makes another letter."""
        return "".join(self._places.get(letter) or _bare(letter) for letter in text), text

    def _fold(self, letter: str) -> str:
        """Return what one lower-case character puts on the tiles: one letter, several or none."""
        if letter in self.letters:
            return letter
        if _OPTIONAL_MARK.match(letter):
            return ""
        if letter.isalpha() and (usual := unicodedata.normalize("NFKC", letter)) != letter:
            return self.spell(usual)  # such as a printer's ﬁ
        if not self.accents:
            letter = _bare(letter)
        return _LIGATURES.get(letter) or _PLAIN_FORMS.get(letter, letter)

    @cached_property
    def _capitals(self) -> dict[str, str]:
        return {"ß": "ẞ", "i": "İ" if self.turkish else "I"}

    @cached_property
    def _places(self) -> dict[str, str]:
        """What each unusual letter sorts as: ñ, for one, after everything that starts with n."""
        runs: tuple[str, ...] = _RUNS
        if self.turkish:
            runs += _TURKISH_RUNS
        elif "å" in self.letters and "ø" not in self.letters:
            runs += _SWEDISH_RUNS
        places = {
            letter: f"{run[0]}\uffff{step}" for run in runs for step, letter in enumerate(run[1:])
        }
        return places | {"ß": "ss"}


def has_accents(text: str) -> bool:
    """Say whether it makes any difference to the text if accents count."""
    letters = "".join(sorted(set(unicodedata.normalize("NFC", text))))
    keeping = Spelling.of_text(letters, accents=True)
    dropping = Spelling.of_text(letters, accents=False)
    return any(keeping.spell(letter) != dropping.spell(letter) for letter in letters)


def clusters(word: str) -> list[str]:
    """Split a word into letters, each with the vowel signs that some Asian scripts attach."""
    found: list[str] = []
    for char in word:
        if found and _is_mark(char):
            found[-1] += char
        else:
            found.append(char)
    return found


def unplayable_script(word: str) -> str | None:
    """Name the script if the word has a letter of several characters, which no tile can hold."""
    if word.isalpha() or not all(char.isalpha() or _is_mark(char) for char in word):
        return None
    return script_of(word[0]) if word[:1].isalpha() else None


def script_of(letter: str) -> str:
    name = unicodedata.name(letter, "unknown").split()[0]
    return "Han" if name == "CJK" else name.title()


def _is_mark(char: str) -> bool:
    return unicodedata.category(char).startswith("M")


def _bare(letter: str) -> str:
    """Return the letter without its accents."""
    return unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFD", letter)))


def _own_letters(*, turkish: bool) -> str:
    """Return the letters that look accented, but never lose their accent."""
    return _ALWAYS_LETTERS + _TURKISH_LETTERS if turkish else _ALWAYS_LETTERS
