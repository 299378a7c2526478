import pytest

from rights_assets.errors import Unusable
from rights_assets.search.find import candidates, find, key_terms
from rights_assets.search.index import INDEX_FILE, BuiltFrom, indexed_book, update_index
from rights_assets.search.query import parse_query
from rights_assets.search.topics import TOPICS
from rights_assets_tests.search.library import STORE, index

ON_TOPIC = {
    "exclusivity": "The Producer shall not license the Film to any other broadcaster in Portugal.",
    "holdback": "The Producer shall not release the Film on SVOD until six months after its premiere.",
    "after termination": "Upon expiry the Channel shall ship the masters back at its own cost.",
    "sell-off": "For 180 days after the Term the Label may sell its remaining copies.",
    "first refusal": "The Channel has the right to match any rival bid for the sequel.",
    "audit rights": "Once a year the Producer may examine the Channel's books.",
    "assignment": "Neither side may transfer this Agreement without the other's written consent.",
    "change of control": "The Channel shall tell the Producer of any change in its ownership.",
    "termination for convenience": "The Channel may cancel for any reason by letter.",
    "minimum commitment": "The Label shall order not fewer than 5,000 units.",
}
IDLE = [
    "The courts of Lisbon have exclusive jurisdiction.",
    "Nobody is liable for a war or an embargo.",
    "Notices go by post.",
]


def texts(findings):
    return [hit.text for hit in findings.hits]


@pytest.mark.parametrize("words", ON_TOPIC)
def test_a_topic_is_found_in_other_words_than_its_name(words):
    index(A=[*IDLE, *ON_TOPIC.values()])
    found = texts(find(STORE, words))
    assert ON_TOPIC[words] in found
    assert not set(found) & set(IDLE)


@pytest.mark.parametrize("topic", TOPICS, ids=lambda topic: topic.label)
def test_a_topics_label_and_each_of_its_names_mean_that_topic_alone(topic):
    for name in (topic.label, *topic.names.split(",")):
        query = parse_query(name.upper())
        assert (query.topics, query.terms) == ((topic,), ()), name


def test_a_passage_that_also_deals_with_something_else_is_moved_down_and_not_hidden():
    both = "The Channel may terminate for breach, or at any time on 90 days' notice."
    plain = "The Producer may terminate at any time on 90 days' notice."
    index(A=[both, plain])
    assert texts(find(STORE, "termination for convenience")) == [plain, both]


def test_hits_come_deal_by_deal_with_the_best_first_and_no_more_than_asked_for():
    weak, strong = "An audit is foreseen.", "The Producer may audit the books in business hours."
    index(A=[weak], B=[weak, strong, weak + " Twice."], C=IDLE)
    found = find(STORE, "audit", per_contract=2)
    assert [(hit.deal_id, hit.contract_file, hit.page, hit.section) for hit in found.hits] == [
        ("B", "B.txt", 2, "2.1"),
        ("B", "B.txt", 1, "1.1"),
        ("A", "A.txt", 1, "1.1"),
    ]
    assert [hit.deal_id for hit in find(STORE, "audit", deal_id=" a ").hits] == ["A"]


def test_the_matching_words_are_picked_out_whatever_their_case_accents_or_endings():
    index(A=["“Société” \x02 pays for DUBBING, and dubs well."])
    (hit,) = find(STORE, "societe dubbed").hits
    assert [words for words, matched in hit.pieces() if matched] == ["Société", "DUBBING", "dubs"]
    assert "".join(words for words, _ in hit.pieces()) == hit.text


def test_other_words_must_all_be_there_and_come_first_in_their_typed_order():
    apart, together, half = (
        "Music, music and a sheet with each cue.",
        "Send a music cue sheet soon.",
        "A balance sheet.",
    )
    index(A=[apart, together, half, *IDLE])
    assert texts(find(STORE, "music cue sheet")) == [together, apart]
    assert texts(find(STORE, '"cue sheet"')) == [together]
    nearest = find(STORE, "balance trombone")
    assert (texts(nearest), nearest.summary.startswith("No passage with all of the words")) == ([half], True)


def test_a_phrase_is_found_as_typed_even_where_it_holds_a_topics_name():
    index(A=[*IDLE, "The Channel has an exclusive licence."])
    assert texts(find(STORE, "exclusive jurisdiction")) == [IDLE[0]]


def test_other_words_narrow_a_topic_and_quote_marks_turn_it_off():
    index(A=["A holdback applies in Spain.", "A blackout applies in Italy."])
    assert texts(find(STORE, "holdbacks in Italy")) == ["A blackout applies in Italy."]
    assert texts(find(STORE, '"holdback"')) == ["A holdback applies in Spain."]


@pytest.mark.parametrize("words", ['post" OR', "post*", "NEAR( post", "text : post", "post\0", "-post ^", "'post';--"])
def test_no_typed_character_is_taken_as_syntax(words):
    index(A=IDLE)
    assert texts(find(STORE, words)) == ["Notices go by post."]


@pytest.mark.parametrize(("words", "deal", "cause"), [(' "" ? ', "", "words to look for"), ("audit", "Z", "no deal Z")])
def test_an_unusable_search_says_why(words, deal, cause):
    index(A=IDLE)
    with pytest.raises(Unusable, match=cause):
        find(STORE, words, deal)


def test_not_found_is_not_worded_as_none_and_says_what_was_not_searched():
    index(A=IDLE, B=[])
    found = find(STORE, "holdback")
    assert found.summary == (
        "Nothing was found, but a contract may say it in other words. "
        "1 contract searched. 1 contract could not be read, in whole or in part."
    )
    assert [(each.contract_file, each.reason) for each in found.unread] == [("B.txt", "the contract is missing")]


def test_key_terms_list_every_topic_from_the_deals_own_contract():
    assert key_terms(STORE, "A") == []
    index(A=[ON_TOPIC["audit rights"]], B=list(ON_TOPIC.values()))
    terms = {each.subject: texts(each) for each in key_terms(STORE, "A")}
    assert terms == {topic.label: [] for topic in TOPICS} | {"Audit": [ON_TOPIC["audit rights"]]}
    assert key_terms(STORE, "Z") == []


def test_a_question_gets_passages_for_each_of_its_topics_and_its_other_words():
    audits = [f"The Producer may audit the books of office {number}." for number in range(5)]
    index(A=[*audits, ON_TOPIC["holdback"], "The Channel pays for subtitles.", *IDLE])
    found = texts(candidates(STORE, "Which deals have an audit, a holdback or subtitles?"))
    assert sorted(found) == sorted([*audits[:3], ON_TOPIC["holdback"], "The Channel pays for subtitles."])


def test_where_a_question_finds_too_much_every_deal_keeps_its_best_passage(monkeypatch):
    monkeypatch.setattr("rights_assets.search.find.MOST_CANDIDATES", 3)
    index(**{deal: [f"An audit of {deal}.", f"We may audit the books of {deal}."] for deal in "XYZ"})
    found = candidates(STORE, "audit")
    assert texts(found) == [f"We may audit the books of {deal}." for deal in "XYZ"]
    assert "3 weaker passages left out" in found.coverage


def test_only_new_text_is_indexed_and_what_has_gone_is_forgotten():
    assert index(A=["Red."], B=["Green."], Twin=["Green."]) == 2
    assert [hit.deal_id for hit in find(STORE, "green").hits] == ["B", "Twin"]
    assert index(A=["Red."], Renamed=["Green."]) == 0
    assert index(A=["Red."], Renamed=["Blue."]) == 1
    assert [texts(find(STORE, colour)) for colour in ("red", "green", "blue")] == [["Red."], [], ["Blue."]]


def test_an_update_that_fails_leaves_the_index_as_it_was():
    index(A=["Red."])
    with pytest.raises(ZeroDivisionError):
        update_index(STORE, BuiltFrom("edited", "other"), [], lambda: 1 / 0)
    assert (indexed_book(STORE), texts(find(STORE, "red"))) == ("book", ["Red."])


def test_a_damaged_index_is_built_again():
    index(A=["Red."])
    (STORE / INDEX_FILE).write_bytes(b"not a database" * 100)
    assert indexed_book(STORE) == ""
    assert index(A=["Red."]) == 1
