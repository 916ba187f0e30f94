"""A deck's word forms in one language, as the rules are handed them."""

from collections.abc import Collection, Sequence

from reverie.games.sweet_dreams.lexicon import Passage
from reverie.language.dictionary import Dictionary
from reverie.language.scan import Scan
from reverie.language.senses import Glossary
from reverie.language.spelling import words_of
from reverie.language.vocabulary import Vocabulary


class Reader:
    def __init__(self, vocabulary: Vocabulary, dictionary: Dictionary) -> None:
        self.vocabulary = vocabulary
        self.glossary = Glossary(vocabulary, dictionary)
        grammar = vocabulary.grammar
        self._list_words = frozenset(f"{grammar.articles} {grammar.ands}".split())
        self._openings = [words_of(opening) for opening in grammar.openings]

    def read(self, text: str, spoken_for: Collection[str]) -> Passage:
        return Scan(text, spoken_for, self.vocabulary, self.glossary).passage()

    def list_words(self, words: Sequence[str]) -> set[int]:
        opening = max((len(each) for each in self._openings if list(words[: len(each)]) == each), default=0)
        return {at for at, word in enumerate(words) if at < opening or word in self._list_words}

    def phrase(self, term: str) -> str:
        entry = self.vocabulary.entries[term]
        space = "" if entry.article.endswith("'") else " "
        return f"{entry.article}{space}{entry.names[0]}".strip()

    def clauses(self, topic: str) -> Sequence[str]:
        return self.vocabulary.grammar.clauses.get(topic, ())
