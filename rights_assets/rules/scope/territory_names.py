"""The trade's names for countries and regions, beyond the CLDR's. This is vocabulary: add to it freely.

Members are ISO 3166 codes. Continents follow the United Nations' M49 regions, with a fringe where the trade differs.
"""

WORLD = (
    "Worldwide, World, Whole World, Entire World, WW, Global, Globally, Universe, All, All Territories, All Countries, "
    "Throughout the World, Throughout the Universe, Weltweit, Monde, Mundial"
)

COUNTRIES = {
    "AE": "UAE, Emirates",
    "AU": "Oz",
    "BA": "Bosnia, Bosnia-Herzegovina",
    "BN": "Brunei Darussalam",
    "BO": "Plurinational State of Bolivia, Bolivia Plurinational State of",
    "BQ": "Bonaire Sint Eustatius and Saba",
    "CD": "DRC, DR Congo, Democratic Republic of the Congo, Congo Democratic Republic of the",
    "CG": "Congo, Republic of the Congo",
    "CH": "SUI, Swiss, Switz",
    "CI": "Ivory Coast",
    "CN": "PRC, Mainland China, China Mainland, People's Republic of China",
    "CV": "Cabo Verde",
    "CZ": "Czech Republic, Czech Rep, Czech",
    "DE": "GER",
    "DK": "DEN",
    "DO": "Dominican Rep",
    "FM": "Federated States of Micronesia, Micronesia Federated States of",
    "GB": "UK, Great Britain, Britain, United Kingdom of Great Britain and Northern Ireland, GB and Northern Ireland",
    "GR": "GRE",
    "HK": "Hong Kong SAR, Hong Kong SAR China",
    "IE": "Eire, Republic of Ireland, Rep of Ireland, ROI, Irish Republic, IRE",
    "IM": "IoM",
    "IR": "Islamic Republic of Iran, Iran Islamic Republic of",
    "KP": "DPRK, Korea Democratic People's Republic of",
    "KR": "Korea, S Korea, Republic of Korea, Korea Republic of, Korea South",
    "LA": "Lao People's Democratic Republic",
    "MD": "Republic of Moldova, Moldova Republic of",
    "MK": "Macedonia, FYROM",
    "MM": "Myanmar, Burma",
    "MO": "Macau, Macau SAR, Macao SAR, Macao SAR China",
    "NL": "Holland, NED, Neth, Kingdom of the Netherlands, Netherlands Kingdom of the",
    "NZ": "N Zealand",
    "PS": "Palestine, State of Palestine, Palestine State of",
    "PT": "POR",
    "RU": "Russian Federation",
    "SK": "Slovak Republic, Slovak Republics, Slovak Rep, Slovak",
    "SY": "Syrian Arab Republic",
    "SZ": "Swaziland",
    "TL": "East Timor",
    "TR": "Turkey",
    "TW": "Taiwan Province of China",
    "TZ": "United Republic of Tanzania, Tanzania United Republic of",
    "US": "United States of America",
    "VA": "Vatican, Holy See, Vatican City State",
    "VE": "Bolivarian Republic of Venezuela, Venezuela Bolivarian Republic of",
    "ZA": "RSA, S Africa, Sth Africa, Republic of South Africa",
}

_EU = "AT BE BG HR CY CZ DK EE FI FR DE GR HU IE IT LV LT LU MT NL PL PT RO SK SI ES SE"
_BALTICS = "EE LV LT"
_EX_YUGOSLAVIA = "BA HR ME MK RS SI XK"
_GULF = "AE BH KW OM QA SA"
_CENTRAL_ASIA = "KZ KG TJ TM UZ"
_CAUCASUS = "AM AZ GE"
_FRENCH_OVERSEAS = "GF GP MQ RE YT BL MF NC PF PM TF WF"
_US_OVERSEAS = "AS GU MP PR UM VI"
_EUROPE_SMALL = "AD LI MC SM VA"
_EUROPE_DEPENDENT = "AX FO GG GI GL IM JE SJ"
_WEST_EUROPE = "AT BE CH DE ES FR GB IE IT LU NL PT"
_CENTRAL_AMERICA = "CR GT HN NI PA SV"
_SOUTH_AMERICA = "AR BO BR CL CO EC PE PY UY VE"
_GUIANAS = "GY SR GF FK"
_CARIBBEAN = "AG AI AW BB BQ BS CW DM GD JM KN KY LC MS SX TC TT VC VG"
_CARIBBEAN_FRINGE = "BL BM CU DO GP HT MF MQ PR VI"
_LATAM_FRINGE = f"BZ {_GUIANAS} {_CARIBBEAN} {_CARIBBEAN_FRINGE}"
_MIDDLE_EAST = f"{_GULF} IQ JO LB SY YE"
_NORTH_AFRICA = "DZ LY MA TN"
_WEST_AFRICA = "BF BJ CI CV GH GM GN GW LR ML NE NG SL SN TG"
_EAST_AFRICA = "BI ET KE RW TZ UG"
_SOUTHERN_AFRICA = "BW LS NA SZ ZA"
_SUB_SAHARA = f"{_WEST_AFRICA} {_EAST_AFRICA} {_SOUTHERN_AFRICA} AO CD CF CG CM GA GQ MG MU MW MZ SC ST ZM ZW"
_SAHEL_AND_HORN = "DJ ER KM MR SD SO SS TD"
_AFRICA_FRINGE = "EH IO RE SH YT"
_SOUTH_EAST_ASIA = "BN ID KH LA MM MY PH SG TH VN"
_SOUTH_ASIA = "BD BT IN LK MV NP PK"
_ASIA = f"{_SOUTH_EAST_ASIA} {_SOUTH_ASIA} CN HK JP KR MO TW"
_ASIA_FRINGE = f"AF KP MN TL {_CENTRAL_ASIA}"
_PACIFIC = "CK FJ FM KI MH NR NU PG PW SB TK TO TV VU WS"
_PACIFIC_FRINGE = "AS CC CX GU MP NC NF PF PN WF"

# Every desk means the same countries by these. An answer writes a group by its first name.
FIXED_GROUPS = {
    "EU, European Union, EU27": _EU,
    "EEA, European Economic Area": f"{_EU} IS LI NO",
    "Nordics, Nordic, Norden": "DK FI IS NO SE",
    "DACH, GAS, GSA": "DE AT CH",
    "Benelux": "BE NL LU",
    "Baltics, Baltic, Baltic States": _BALTICS,
    "GCC, Gulf Cooperation Council": _GULF,
    "Former Yugoslavia, Ex-Yugoslavia, Ex-Yugo, Ex-Yu": _EX_YUGOSLAVIA,
    "Central Asia": _CENTRAL_ASIA,
    "French Overseas Territories, DOM-TOM, DROM-COM, French Overseas Departments and Territories": _FRENCH_OVERSEAS,
    "US Territories, US Territories and Possessions": _US_OVERSEAS,
    "ANZ, AUNZ, AusNZ": "AU NZ",
    "UKI, UKIE": "GB IE",
    "UCAN": "US CA",
    "EFTA": "CH IS LI NO",
    "Channel Islands": "GG JE",
    "Caucasus": _CAUCASUS,
}

# The core that every desk means, and the fringe that some do.
LOOSE_GROUPS = {
    "Latin America, LatAm, Lat Am, Lat America": (
        f"MX {_CENTRAL_AMERICA} {_SOUTH_AMERICA}",
        _LATAM_FRINGE,
    ),
    "SSLA, Hispanic America": (
        f"MX {_CENTRAL_AMERICA} {_SOUTH_AMERICA.replace('BR ', '')}",
        "CU DO PR",
    ),  # Spanish-speaking
    "South America, S America": (_SOUTH_AMERICA, _GUIANAS),
    "Central America, C America": (_CENTRAL_AMERICA, "BZ MX"),
    "Caribbean, Caribbean Basin, West Indies": (_CARIBBEAN, f"{_CARIBBEAN_FRINGE} BZ GY SR"),
    "North America, N America, North Am, NorAm": ("US CA", f"MX BM BS GL PM {_US_OVERSEAS}"),
    "Americas": (f"US CA MX {_CENTRAL_AMERICA} {_SOUTH_AMERICA}", f"{_LATAM_FRINGE} GL PM"),
    "Scandinavia, Scandi": ("DK NO SE", "FI IS FO GL AX SJ"),
    "Iberia, Iberian Peninsula": ("ES PT", "AD GI"),
    "British Isles": ("GB GG IM JE", "IE"),
    "Europe, European": (
        f"{_EU} {_EX_YUGOSLAVIA} {_EUROPE_SMALL} AL CH GB IS NO",
        f"BY MD RU TR UA KZ IL {_CAUCASUS} {_EUROPE_DEPENDENT}",
    ),
    "Western Europe, W Europe": (_WEST_EUROPE, f"CY DK FI GR IS MT NO SE {_EUROPE_SMALL} {_EUROPE_DEPENDENT}"),
    "CEE, Central and Eastern Europe, Central Eastern Europe, Eastern Europe, E Europe, C&E Europe": (
        "BG CZ HU PL RO SK",
        f"AL BY MD RU UA {_BALTICS} {_EX_YUGOSLAVIA} {_CAUCASUS}",
    ),
    "Continental Europe, Mainland Europe": (
        f"{_EU.replace('IE ', '').replace('CY ', '').replace('MT ', '')} {_EX_YUGOSLAVIA} {_EUROPE_SMALL} AL CH NO",
        f"CY IS MT BY MD RU TR UA {_CAUCASUS} AX GI",
    ),
    "Southern Europe": ("ES GR IT PT", f"AD AL CY FR GI MC MT SM TR VA {_EX_YUGOSLAVIA}"),
    "Northern Europe": ("DK FI IS NO SE", f"{_BALTICS} BE DE GB IE LU NL PL {_EUROPE_DEPENDENT}"),
    "Central Europe": ("CZ HU PL SK", "AT CH DE HR LI RO SI"),
    "Balkans, Western Balkans": ("AL BA ME MK RS XK", "BG GR HR RO SI"),
    "Adria, Adriatics": ("BA HR ME RS SI", "AL MK XK"),
    "CIS, Commonwealth of Independent States, Former Soviet Union, Former USSR": (
        "AM AZ BY KZ KG RU TJ UZ",
        f"GE MD TM UA {_BALTICS}",
    ),
    "MENA, Middle East and North Africa, Arab World": (
        f"{_MIDDLE_EAST} EG {_NORTH_AFRICA}",
        f"AF EH IL IR PS TR {_SAHEL_AND_HORN}",
    ),
    "Middle East": (_MIDDLE_EAST, f"AF CY EG IL IR PS TR {_NORTH_AFRICA} {_SAHEL_AND_HORN}"),
    "Gulf, Gulf States": (_GULF, "IQ IR YE"),
    "North Africa, Northern Africa": (_NORTH_AFRICA, "EG EH MR SD"),
    "Maghreb": ("DZ MA TN", "EH LY MR"),
    "Sub-Saharan Africa, Sub-Sahara Africa, SSA": (_SUB_SAHARA, f"{_SAHEL_AND_HORN} {_AFRICA_FRINGE}"),
    "West Africa": (_WEST_AFRICA, "CM MR TD"),
    "East Africa": (_EAST_AFRICA, f"MG MU MW MZ SC ZM ZW {_SAHEL_AND_HORN}"),
    "Southern Africa": (_SOUTHERN_AFRICA, "AO MG MU MW MZ ZM ZW"),
    "Africa, African": (f"{_SUB_SAHARA} {_SAHEL_AND_HORN}", f"EG {_NORTH_AFRICA} {_AFRICA_FRINGE}"),
    "South East Asia, SE Asia, SEA, ASEAN": (_SOUTH_EAST_ASIA, "HK MO PG TL TW"),
    "South Asia, Indian Subcontinent, SAARC": (_SOUTH_ASIA, "AF"),
    "Greater China": ("CN HK MO", "TW"),
    "East Asia, Far East": ("CN HK JP KR MO TW", f"KP MN {_SOUTH_EAST_ASIA}"),
    "Asia, Asian": (_ASIA, f"{_ASIA_FRINGE} {_MIDDLE_EAST} {_CAUCASUS} IL IR PS TR"),
    "Asia Pacific, APAC, AsiaPac": (f"{_ASIA} AU NZ", f"{_ASIA_FRINGE} {_PACIFIC} {_PACIFIC_FRINGE}"),
    "Australasia": ("AU NZ", f"{_PACIFIC} {_PACIFIC_FRINGE}"),
    "Oceania": (f"AU NZ {_PACIFIC}", _PACIFIC_FRINGE),
    "Pacific Islands, South Pacific": (_PACIFIC, _PACIFIC_FRINGE),
    "Its Territories, Their Territories, Their Respective Territories, Possessions, Commonwealths, Dependencies, "
    "Overseas Territories, Military Bases": (
        "",
        f"{_US_OVERSEAS} {_FRENCH_OVERSEAS} {_EUROPE_DEPENDENT} AI BM FK KY MS SH TC VG",
    ),
    # A part of a country may or may not be where a sale or a play falls.
    "England, Scotland, Wales, Northern Ireland, N Ireland": ("", "GB"),
    "Catalonia, Basque Country, Canary Islands": ("", "ES"),
}

# Groups of groups. A code that is also what the trade calls a region has that region for its fringe.
COMPOUND_GROUPS = {
    "EMEA": "Europe, MENA, Africa",
    "CEEMEA": "CEE, MENA, Africa",
    "Central and South America, South and Central America": "Central America, South America",
    "MEA": "MENA, Africa",
    "MENAT": "MENA, Turkey",
}
TWO_MEANINGS = {
    "NA": "North America",
    "NAM": "North America",
    "SA": "South America, South Africa",
    "LA": "Latin America",
    "ME": "Middle East",
    "AF": "Africa",
    "AS": "Asia",
}

# Parts of a country that the trade sells by their language.
LANGUAGE_AREAS = {
    "Quebec": ("CA", "fr"),
    "Flanders": ("BE", "nl"),
    "Wallonia": ("BE", "fr"),
    "Romandy, Romandie, Suisse Romande": ("CH", "fr"),
    "Ticino": ("CH", "it"),
    "South Tyrol, Alto Adige, Südtirol": ("IT", "de"),
}
