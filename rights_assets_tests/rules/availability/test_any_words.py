"""Whatever is typed in a scope or holdback cell, there is an answer, and what is sure is also possible."""

from datetime import date
from random import Random

from rights_assets.rules.availability.avails import avails_in
from rights_assets.rules.availability.claims import scope_of
from rights_assets.rules.availability.conflicts import conflicts_in
from rights_assets.rules.availability.sale import Sale
from rights_assets_tests.rules.availability.books import EVERGREEN, NO_RENEWAL, acquired, catalogue_of, grant

ROUNDS = 300
PIECES = (
    "Germany|DACH|LatAm|Worldwide|German-speaking|Switzerland|NA|AND|SVOD|VOD|All|Pay|Local|French|S1|3|0|9999|2027|"
    "excl.|incl.|no|not|(|)|[|,|;|&|-|/|+|.|\0|\n|٣|ſ|İ|until|before|end of|after|from|the term|months|years|a|Jan|"
    "31/12/2027|0/0/0|1-1-1|0001-01-01|9999-12-31|delivery|onwards"
)


def test_any_words_give_an_answer():
    dice, pieces = Random(0), PIECES.split("|")

    def words():
        return dice.choice((" ", " ", "")).join(dice.choices(pieces, k=dice.randint(1, 6)))

    for _ in range(ROUNDS):
        cells = {column: words() for column in dice.sample(["season", "territory", "media", "language"], 2)}
        end = dice.choice((date(2027, 12, 31), date(9999, 12, 30)))
        reading = dice.choice((NO_RENEWAL, EVERGREEN))
        typed = grant(end=end, reading=reading, holdback=f"{dice.choice(('', 'SVOD '))}{words()}", **cells)
        catalogue = catalogue_of(typed, grant("B"), acquired())
        assert avails_in(catalogue, Sale(territory="DACH", language="German")), typed.licence
        assert all(each.why for each in conflicts_in(catalogue))
        scope = scope_of(catalogue.holdings_on("Night Ferry")[0], catalogue.vocabulary)
        assert scope.sure.lies_within(scope.possible), cells
        assert all(doubt for _, doubt in scope.fringe), cells
