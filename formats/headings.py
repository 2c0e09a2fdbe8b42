"""The words that score sheets put over their columns and beside their rows."""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache

from formats.figures import score_in


class Meaning(Enum):
    """Where a heading has words of two meanings, the earlier counts: "total wins" is an aside."""

    ASIDE = auto()
    SUBTOTAL = auto()
    TOTAL = auto()
    WINNER = auto()
    DATE = auto()
    TARGET = auto()
    START = auto()
    SCORE = auto()
    HAND = auto()
    GAME = auto()
    NAME = auto()


# Without accents. None of these may be a likely name: Max, Min and Win are players.
_WORDS = {
    Meaning.ASIDE: """
        dealer dealt deals notes note comment comments remark remarks time times minutes minute
        mins seconds secs hours duration length elapsed cards card decks trump trumps suit wild
        tricks bid bids out outs left remaining table location place venue host year month season
        rank ranking position pos seat average averages avg mean median wins losses lost loser
        best worst highest lowest maximum minimum difference diff margin spread gap behind leader
        count rate percent stdev deviation players hands rounds games turns stake stakes pot
        record draws drawn modified updated ended end size stock pile passes pickups picked shuffles
        reshuffles jokers moves lead contract level seed age temperature cost price odds multiplier
        attendance guests drinks beers rating streak range
        geber karten minuten dauer zeit uhrzeit schnitt durchschnitt mittelwert siege platz
        donneur cartes duree moyenne victoires rang cartas minutos duracion promedio victorias
        kaarten gemiddelde carte minuti karty minuty prumer""",
    Meaning.SUBTOTAL: """subtotal subtotals sub running cumulative cum far halfway carried
        zwischensumme zwischenstand sous subtotaal parcial mezisoucet""",
    Meaning.TOTAL: """total totals tot sum sums σ grand final overall result results summe gesamt
        endstand totaal totale totaux totales somme suma summa celkem soucet razem итого всего""",
    Meaning.WINNER: """winner winners winning won champion sieger gewinner gagnant vainqueur ganador
        winnaar vincitore vitez победитель""",
    Meaning.DATE: "date dates day when datum fecha data timestamp дата",
    Meaning.TARGET: "target goal limit ziel objectif",
    Meaning.START: "start starting",
    Meaning.SCORE: """score scores scored points point pts punkte puntos pontos punten punti
        punteggio puntuacion body punkty poang очки""",
    Meaning.HAND: """hand round deal rd rnd turn runde ronde ronda manche donne mano rodada kolo
        runda omgang раунд""",
    Meaning.GAME: """game match session night week title spiel partie partida partita juego jogo
        jeu spel potje hra gra игра""",
    Meaning.NAME: """player name names who person spieler joueur nom jugador nombre jogador nome
        giocatore speler naam hrac jmeno gracz игрок имя""",
}
_MEANINGS = {word: meaning for meaning, words in _WORDS.items() for word in words.split()}
_NUMBERING = {"#", "no", "nr", "num", "number", "id", "index"}
_SMALL_WORDS = "of the per in on by so after to s went played each this"
_FILLERS = {*_NUMBERING, *_SMALL_WORDS.split()}
_NUMBERED = re.compile(r"(\D{0,12}?)\W*(\d{1,6})(?:[.,]0*|st|nd|rd|th)?\W*(\D{0,12})")
_LETTERS = {"r": Meaning.HAND, "h": Meaning.HAND, "g": Meaning.GAME}


def meaning_of(heading: str) -> Meaning | None:
    """Return what a heading says, if every word of it is known.

    >>> [meaning_of(h).name for h in ("Game no.", "player_name", "Time (min)", "#", "Round 2")]
    ['GAME', 'NAME', 'ASIDE', 'HAND', 'HAND']
    """
    meaning, unknown = parts_of(heading)
    return None if unknown else meaning


def parts_of(heading: str) -> tuple[Meaning | None, str]:
    """Return the meaning of a heading's known words, and the rest as it was written.

    >>> parts_of("Zoë’s total")
    (<Meaning.TOTAL: 3>, 'Zoë')
    """
    return _parts_of(heading[:80])


def numbering(label: str) -> tuple[Meaning | None, int] | None:
    """Return what a label counts, if it says, and its number.

    >>> numbering("R2"), numbering("3rd"), numbering("Player 1")
    ((<Meaning.HAND: 9>, 2), (None, 3), None)
    """
    return _numbering(label) if len(label) < 32 else None


@lru_cache(maxsize=1024)
def _parts_of(heading: str) -> tuple[Meaning | None, str]:
    text = unicodedata.normalize("NFKC", heading)
    outside = re.sub(r"[(\[].*[)\]]", " ", text)
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", outside)
    written = re.findall(r"[^\W\d_]+", spaced)
    words = [
        re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", w.lower())) for w in written
    ]
    known = [_MEANINGS[word] for word in words if word in _MEANINGS]
    unknown = [w for w, word in zip(written, words, strict=True) if word not in _MEANINGS]
    if not known and outside.lower().strip(" .:") in _NUMBERING:
        return Meaning.HAND, ""
    if not known:
        return None, heading
    rest = " ".join(word for word in unknown if word.lower() not in _FILLERS)
    return min(known, key=lambda meaning: meaning.value), rest


@lru_cache(maxsize=1024)
def _numbering(label: str) -> tuple[Meaning | None, int] | None:
    if not (match := _NUMBERED.fullmatch(unicodedata.normalize("NFKC", label))):
        number = score_in(label)
        return (None, number) if number else None
    words = f"{match[1]} {match[3]}".strip()
    meaning = _LETTERS.get(words.lower()) or meaning_of(words)
    if meaning is Meaning.SCORE:
        meaning = Meaning.HAND
    if words and meaning not in {Meaning.HAND, Meaning.GAME}:
        return None
    return meaning, int(match[2])
