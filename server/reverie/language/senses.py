"""What one typed word may be, whatever stands round it."""

from msgspec import Struct

from reverie.language.dictionary import Dictionary
from reverie.language.spelling import MIN_TYPO_LETTERS, fold, squeezed, stretches
from reverie.language.vocabulary import Lexeme, Name, Vocabulary

TYPO, UNSURE, SURE = range(3)


class Word(Struct, frozen=True):
    folded: str
    lexemes: dict[Lexeme, int]
    """With how well it fits each: `TYPO`, `UNSURE` or `SURE`."""
    names: tuple[tuple[Name, int], ...]
    """The names that it may be by itself, the best fit first."""
    starts: tuple[tuple[dict[Lexeme, list[Name]], int], ...]
    """The longer names that it may start, by their second word."""
    exists: bool


def look_up(typed: str, vocabulary: Vocabulary, dictionary: Dictionary) -> Word:
    word = fold(typed)
    lexemes = {each: SURE if sure else UNSURE for each, sure in vocabulary.forms.get(word, {}).items()}
    exists = True
    # A card's own name is nothing else: "house" is never "horse".
    if not any(name.card and fit == SURE for name, fit in _names(word, lexemes, vocabulary)):
        lemma = dictionary.lemma(word)
        exists = bool(lexemes) or lemma is not None
        lexemes = _guesses(word, lemma, exists, vocabulary) | lexemes
    starts = tuple(
        (vocabulary.phrases[each], fit) for each, fit in lexemes.items() if each in vocabulary.phrases
    )
    return Word(word, lexemes, _names(word, lexemes, vocabulary), starts, exists)


def _names(word: str, lexemes: dict[Lexeme, int], vocabulary: Vocabulary) -> tuple[tuple[Name, int], ...]:
    best: dict[str, tuple[Name, int]] = {}
    for lexeme, fit in lexemes.items():
        for name in vocabulary.singles.get(lexeme, ()):
            name_fit = fit if name.sure and word not in vocabulary.homographs else min(fit, UNSURE)
            if name.term not in best or name_fit > best[name.term][1]:
                best[name.term] = name, name_fit
    return tuple(sorted(best.values(), key=lambda each: -each[1]) if len(best) > 1 else best.values())


def _guesses(word: str, lemma: str | None, exists: bool, vocabulary: Vocabulary) -> dict[Lexeme, int]:
    """Typos, forms that only the dictionary knows, and stretched words; each kind overrides the last."""
    guesses: dict[Lexeme, int] = {}
    for form in vocabulary.near_misses.of(word):
        if len(form) >= MIN_TYPO_LETTERS or not exists:
            guesses.update((each, TYPO) for each, sure in vocabulary.forms[form].items() if sure)
    if lemma and lemma != word:
        guesses.update(
            (each, UNSURE) for each in vocabulary.forms.get(lemma, ()) if each.endswith(f":{lemma}")
        )
    for form in vocabulary.unstretched.get(squeezed(word), ()):
        if form != word and stretches(word, form):
            for lexeme, sure in vocabulary.forms[form].items():
                if lexeme.startswith(("sound:", "fixed:")) and not (exists and len(word) > len(form)):
                    guesses[lexeme] = SURE if sure and not exists else UNSURE
                elif len(word) > len(form) + 1:  # One letter more is a typo, and judged as one.
                    guesses[lexeme] = UNSURE
    return guesses
