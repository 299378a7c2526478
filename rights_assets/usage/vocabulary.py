"""The names of countries, media and kinds of row that need no setting. This is vocabulary: add to it freely."""

WORLD = "worldwide, world, ww, global, universe, all, all territories, all countries, throughout the world"
COUNTRIES = {
    "AE": "UAE",
    "BA": "Bosnia",
    "BN": "Brunei",
    "BO": "Bolivia",
    "CD": "DRC, DR Congo, Democratic Republic of the Congo",
    "CI": "Ivory Coast",
    "CN": "PRC, Mainland China, People's Republic of China",
    "CV": "Cape Verde",
    "CZ": "Czech Republic",
    "GB": "UK, United Kingdom, Great Britain, Britain",
    "IE": "Eire, Republic of Ireland",
    "IR": "Iran",
    "KP": "North Korea",
    "KR": "South Korea, Korea, Republic of Korea",
    "LA": "Laos",
    "MD": "Moldova",
    "MK": "Macedonia",
    "MO": "Macau",
    "NL": "Holland",
    "PS": "Palestine",
    "RU": "Russia",
    "SY": "Syria",
    "TR": "Turkey",
    "TW": "Taiwan",
    "TZ": "Tanzania",
    "US": "United States",
    "VA": "Vatican, Vatican City",
    "VE": "Venezuela",
}
# Each is a country's code, and also what the trade calls a region: NA is Namibia, North America or not applicable.
TWO_MEANINGS = "NA, NAM, SA, LA, ME, AF, AS"

ALL_MEDIA = "all, all media, any media, any and all media"
# Each name on the right stands for all the uses on the left. Where the trade disagrees, a name takes the wider sense.
MEDIA = {
    "cinema": "theatrical, cinema, cinematic",
    "venues": "non-theatrical, public video",
    "air": "airline, airlines, inflight",
    "sea": "ship, ships",
    "hotel": "hotel, hotels",
    "air sea hotel": "ancillary",
    "free": "free TV, FTA, free to air, terrestrial",
    "basic": "basic TV, basic cable",
    "premium": "premium TV, premium pay TV",
    "basic premium": "pay TV, subscription TV",
    "free basic premium ppv fast": "TV, all TV, linear, linear TV, broadcast",
    "ppv": "PPV, pay per view",
    "svod": "SVOD, subscription VOD, subscription video on demand",
    "avod fast": "AVOD, ad-supported VOD, advertising video on demand",
    "fast": "FAST",
    "fvod": "FVOD, free VOD",
    "dtr": "DTR, download to rent",
    "est": "EST, DTO, electronic sell-through, download to own",
    "dtr est": "TVOD, transactional VOD, transactional video on demand",
    "svod avod fast fvod dtr est": "VOD, all VOD, video on demand, streaming, digital, OTT",
    "disc": "DVD, Blu-ray, videogram, physical",
    "disc dtr est": "home video, home entertainment",
}

RETURNS = "return, refund, reversal, chargeback, credit, cancellation, cancelled, canceled, void"
ADJUSTMENTS = "adjustment, adj, correction, true-up, advance, minimum guarantee, recoupment, fee, tax, reserve, payment"
PLAYS = "play, sale, stream, view, rental, purchase, download, broadcast, telecast, airing, repeat, screening, usage"
