"""Replies to each stage of `rights ask`, as a model that makes no mistake would give them."""

import json


def stage(request):
    return next(word for word in ("verdicts", "rests_on", "quotes") if word in request.system)


def careful_model(request):
    given = json.loads(request.user)
    if stage(request) == "verdicts":
        return {"verdicts": [{"passage": each["passage"], "verdict": "relevant"} for each in given["passages"]]}
    if stage(request) == "quotes":
        return {"claims": [claim(each["passage"], each["text"].partition(".")[0]) for each in given["passages"]]}
    numbers = [each["claim"] for note in given["notes"] for each in note]
    return {"claims": [{"text": f"{len(numbers)} claims agree.", "rests_on": numbers}]}


def claim(passage, *quotes):
    return {"text": "It has a sell-off.", "quotes": [{"passage": passage, "words": words} for words in quotes]}
