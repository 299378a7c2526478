"""Media cells as sets of uses, and sets of uses back in words. The tables are vocabulary: add to them freely."""

import re
from collections.abc import Mapping, Sequence
from functools import cache

from rights_assets.rules.scope.lists import Extent, ListReader, each_name, exactly, key_of

# The uses that cannot be split further, each with its other names. An answer writes the name on the left.
USES = {
    "Theatrical": "Cinema, Cinemas, Theatric",
    "Non-theatrical": "Non-theatric, Non-theat, Public Video, Educational, Education, Edu, Institutional, "
    "Schools, Libraries, Educational Streaming, Educational VOD",
    "Festivals": "Festival, Film Festivals",
    "Airlines": "Airline, Inflight, Inflight Entertainment, IFE, Aircraft, Airline VOD",
    "Ships": "Ship, Ships at Sea, Cruise, Cruise Ships, Maritime",
    "Hotels": "Hotel, Hotel VOD, Hotel TV, Motel",
    "Free TV": "Free, FTV, FTA, FTA TV, Free to Air, Free to Air TV, Terrestrial, Terrestrial TV, DTT, Free Linear, "
    "Free Linear TV, Free Broadcast TV, Free Terrestrial TV, Free Cable, Free Satellite, Network TV, Public TV, "
    "Linear Free TV, Linear FTA, FTA Linear, Commercial TV, Digital Terrestrial, Syndication, Linear Free, "
    "Terrestrial Free TV, Public Broadcast, PSB",
    "Basic TV": "Basic, Basic Cable, Basic Cable TV, Basic Pay, Basic Pay TV, Pay TV Basic, Basic Satellite",
    "Premium TV": "Premium, Premium Pay, Premium Pay TV, Pay TV Premium, Premium Cable",
    "PPV": "Pay per View, NVOD, Near VOD",
    "Catch-up": "Catch-up TV, Catch-up VOD, Replay, Replay TV, CUTV, Start-over",
    "SVOD": "Subscription VOD, Subscription Streaming, Premium SVOD",
    "AVOD": "Ad-supported VOD, Advertising VOD, Advertising-supported VOD, Ad-funded VOD, Ad-supported, ADVOD, "
    "Ad-supported Streaming",
    "FVOD": "Free VOD, FOD",
    "FAST": "FAST Channel, FAST Channels, Free Ad-supported Streaming TV",
    "TVOD": "Transactional VOD, Transactional, DTR, Download to Rent, Digital Rental, Electronic Rental, PVOD, "
    "Premium VOD, Pay VOD",
    "EST": "DTO, Electronic Sell-through, Download to Own, Digital Purchase, Digital Sell-through, "
    "Electronic Sell-thru",
    "DVD/Blu-ray": "DVD, DVDs, Blu-ray, BD, BR, UHD, 4K UHD, VHS, Disc, Discs, Videogram, Videograms, Physical, "
    "Physical Media, Physical Home Video, Physical Home Entertainment, Packaged Media",
}
_PAY_TV = "Basic TV, Premium TV"
_TV = f"Free TV, {_PAY_TV}"
_VOD = "SVOD, AVOD, FVOD, FAST, TVOD, EST"

# Names for several uses: those that every desk means, and those that some do.
GROUPS = {
    "Pay TV, Pay, PTV, STV, Subscription TV, Pay Linear, Linear Pay, Linear Pay TV, Pay One, Pay Two": (_PAY_TV, ""),
    "Cable, Satellite, Sat, Cable TV, Satellite TV, Cab-Sat, DTH, IPTV": ("Basic TV", "Free TV, Premium TV, PPV"),
    "TV, All TV, All Forms of TV": (_TV, "PPV, FAST, Catch-up"),
    "Linear, Linear Channel, Linear TV, All Linear, All Linear TV, Broadcast, Broadcast TV, Broadcasting": (
        _TV,
        "PPV, FAST",
    ),
    "Simulcast, Live Stream, Simultaneous Streaming": ("", "Catch-up, FAST"),
    "VOD, On Demand, Digital, OTT, Online, Internet, New Media, Non-linear": (_VOD, "Catch-up"),
    "All VOD, All Digital, All Forms of VOD": (f"{_VOD}, Catch-up", ""),
    "Streaming": ("SVOD, AVOD, FVOD, FAST", "TVOD, EST, Catch-up"),
    "BVOD, Broadcaster VOD": ("Catch-up", "AVOD, FVOD"),
    "AVOD": ("AVOD", "FAST"),
    "TVOD, Transactional VOD, Transactional, iVOD, cVOD": ("TVOD", "EST"),
    "YouTube, Social Media, Free Streaming": ("", "AVOD, FVOD, FAST"),
    "Mobile, DTC": ("", f"{_VOD}, Catch-up"),
    "Stacking, Box Set, Box Sets": ("", "Catch-up, SVOD, AVOD, FVOD, DVD/Blu-ray"),
    "TVE, TV Everywhere, Authenticated VOD": ("", "Catch-up, SVOD"),
    "Subscription": ("", f"SVOD, {_PAY_TV}"),
    "Transport, Transportation": ("Airlines, Ships", ""),
    "Home Video, Home Entertainment, Home Ent, Video, HE, HV": ("DVD/Blu-ray", "TVOD, EST"),
    "Rental, Video Rental": ("", "TVOD, DVD/Blu-ray"),
    "Sell-through, Sell-thru": ("", "EST, DVD/Blu-ray"),
    "Download, Digital Download": ("EST", "TVOD"),
    "Standard TV": ("Free TV", ""),
    "Non-standard TV": (_PAY_TV, f"PPV, Hotels, {_VOD}"),
    "Closed Circuit": ("", "Non-theatrical, Airlines, Ships, Hotels"),
    "Ancillary": ("Airlines, Ships, Hotels", "Non-theatrical"),
    "Cinematic": ("Theatrical, Non-theatrical", "Festivals"),
}
ALL_MEDIA_NAMES = (
    "All, All Media, Any Media, Any and All Media, All Formats, All Platforms, Full Rights, All Audiovisual, All AV, "
    "All Distribution"
)
# Rights in a title that are no showing of it. They are told apart from every use, and not from each other.
OFF_SCREEN_NAMES = (
    "Off-screen, Merchandising, Merchandise, Merch, Consumer Products, L&M, Toys, Publishing, Books, Games, "
    "Remake, Format, Sequel, Stage, Live Events, Soundtrack, Music Publishing, Radio, Audio, Podcast, Clips"
)

_USE = {name: 1 << place for place, name in enumerate(USES)}
ALL_MEDIA = sum(_USE.values())
OFF_SCREEN = ALL_MEDIA + 1
BROADCAST = sum(_USE[name] for name in _TV.split(", "))
DISCS = _USE["DVD/Blu-ray"]

KINDS = ("linear", "tv", "broadcast", "vod", "digital", "streaming", "ott", "online", "rental")
CARRIAGE = re.compile(r"(?:terrestrial|cable|satellite|iptv|dtt|dth|and|[ ,/&+])+", re.IGNORECASE)
_ORDINAL = r"(?:\d(?:st|nd|rd|th)|first|second|third|library)"
_LENGTH = r"\d+[- ]?(?:d|days?|weeks?|months?|hours?|hrs?|runs?|plays?)"


class MediaReader(ListReader):
    noun, setting = "medium", "aliases.media"
    filler = re.compile(
        rf"\b(?:{_ORDINAL}(?: (?:window|run|cycle))?|(?:window|run) \d|{_LENGTH}|(?<=pay)[- ]?[123]|(?<=tv) [123]"
        r"|(?<!^)(?:in )?all forms$|windows?|tiers?|only|rights?|assoc|associated|related|hd|sd"
        r"|re-?release|now known|hereafter (?:devised|invented))\b",
        re.IGNORECASE,
    )

    def __init__(self, groups: Mapping[str, Sequence[str]]) -> None:
        super().__init__(ALL_MEDIA, groups)

    def qualified(self, name: Extent, aside: str) -> Extent | None:
        """How a signal is carried neither adds to "Free TV" nor takes from "Pay TV"."""
        is_one_kind_of_tv = name.sure and name.sure == name.possible and not name.sure & ~BROADCAST
        return (
            name if key_of(aside) in ("all", "allforms") or (is_one_kind_of_tv and CARRIAGE.fullmatch(aside)) else None
        )

    def paraphrased(self, words: Sequence[str]) -> Extent | None:
        """A word for the kind of medium adds nothing to one of that kind, as in "Free-to-air linear"."""
        for kind, rest in ((words[0], words[1:]), (words[-1], words[:-1])):
            named = self.built_in(" ".join(rest)) if kind in KINDS else None
            if named and named.sure and not named.sure & ~_names()[kind].possible:
                return Extent(named.sure, named.possible, () if named.sure == named.possible else (" ".join(words),))
        return None

    def built_in(self, text: str) -> Extent | None:
        return _names().get(key_of(text).replace("television", "tv").replace("videoondemand", "vod"))


def _uses(names: str) -> int:
    return sum(_USE[name] for name in names.split(", ") if name)


@cache
def _names() -> dict[str, Extent]:
    known = each_name(ALL_MEDIA_NAMES, exactly(ALL_MEDIA)) | each_name(OFF_SCREEN_NAMES, Extent(0, OFF_SCREEN))
    for name, others in USES.items():
        known |= each_name(f"{name}, {others}", exactly(_USE[name]))
    for names, (core, fringe) in GROUPS.items():
        known |= each_name(names, Extent(_uses(core), _uses(core) | _uses(fringe)))
    return known


@cache
def media_in_words(media: int) -> str:
    """As "Pay TV, SVOD" or "All media excl. Theatrical"."""
    if media & OFF_SCREEN:
        return ", ".join(filter(None, (media_in_words(media & ALL_MEDIA), "Off-screen rights")))
    others = ALL_MEDIA & ~media
    if others.bit_count() < media.bit_count():
        return f"All media excl. {media_in_words(others)}" if others else "All media"
    words = ", ".join(name for name, use in _USE.items() if media & use)
    return words.replace(_PAY_TV, "Pay TV").replace(_VOD, "VOD")
