//! Styles, their dances, and the ways in which people write them.

use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
#[cfg_attr(feature = "sqlx", derive(sqlx::Type), sqlx(type_name = "text"))]
pub enum Style {
    Standard,
    Latin,
    Smooth,
    Rhythm,
    Nightclub,
}

/// A dance that we know by name. Hosts may add any other.
#[derive(Debug, PartialEq, Eq)]
pub struct Dance {
    pub name: &'static str,
    /// Folded spellings.
    spellings: &'static [&'static str],
    /// Abbreviations. A single letter means different dances in different styles.
    codes: &'static [&'static str],
}

const fn dance(name: &'static str, spellings: &'static [&'static str], codes: &'static [&'static str]) -> Dance {
    Dance { name, spellings, codes }
}

impl Dance {
    /// Its shortest abbreviation, in capitals.
    pub(crate) fn code(&self) -> Option<String> {
        self.codes.first().map(|code| code.to_uppercase())
    }
}

const WALTZ: Dance = dance("Waltz", &["waltz", "slowwaltz"], &["w"]);
const TANGO: Dance = dance("Tango", &["tango"], &["t"]);
const VIENNESE: Dance = dance("Viennese Waltz", &["viennesewaltz", "vwaltz", "viennese", "vw"], &["v", "vw"]);
const FOXTROT: Dance = dance("Foxtrot", &["foxtrot", "slowfoxtrot", "slowfox", "fox"], &["f"]);
const QUICKSTEP: Dance = dance("Quickstep", &["quickstep", "qs"], &["q", "qs"]);
const CHA_CHA: Dance = dance("ChaCha", &["chacha", "chachacha", "cha"], &["c", "cc"]);
const SAMBA: Dance = dance("Samba", &["samba"], &["s", "sa"]);
const RUMBA: Dance = dance("Rumba", &["rumba", "rhumba"], &["r"]);
const PASO: Dance = dance("Paso Doble", &["pasodoble", "paso", "pd"], &["p", "pd"]);
const JIVE: Dance = dance("Jive", &["jive"], &["j"]);
const SWING: Dance = dance("Swing", &["swing", "eastcoastswing", "ecswing", "ecs"], &["s", "sw", "ecs"]);
const BOLERO: Dance = dance("Bolero", &["bolero"], &["b"]);
const MAMBO: Dance = dance("Mambo", &["mambo"], &["m"]);

const NIGHTCLUB: [Dance; 6] = [
    dance("Salsa", &["salsa"], &["s"]),
    dance("Bachata", &["bachata"], &["b"]),
    dance("West Coast Swing", &["westcoastswing", "westcoast", "wcswing", "wcs"], &["w"]),
    dance("Night Club Two Step", &["nightclubtwostep", "nightclub2step", "nc2step", "nc2s"], &["n"]),
    dance("Merengue", &["merengue"], &["m"]),
    dance("Argentine Tango", &["argentinetango", "argtango"], &["a", "at"]),
];

/// Not offered by default, but common enough in hosts' own events to be recognised there.
const SOCIAL: [Dance; 4] = [
    dance("Hustle", &["hustle"], &["h"]),
    dance("Lindy Hop", &["lindyhop", "lindy"], &["l"]),
    dance("Polka", &["polka"], &[]),
    dance("Blues", &["blues"], &[]),
];

impl Style {
    pub const ALL: [Self; 5] = [Self::Standard, Self::Latin, Self::Smooth, Self::Rhythm, Self::Nightclub];

    pub fn name(self) -> &'static str {
        match self {
            Self::Standard => "Standard",
            Self::Latin => "Latin",
            Self::Smooth => "Smooth",
            Self::Rhythm => "Rhythm",
            Self::Nightclub => "Nightclub",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|style| style.name().eq_ignore_ascii_case(name))
    }

    /// In the customary order of dancing.
    pub fn dances(self) -> &'static [Dance] {
        match self {
            Self::Standard => &[WALTZ, TANGO, VIENNESE, FOXTROT, QUICKSTEP],
            Self::Latin => &[CHA_CHA, SAMBA, RUMBA, PASO, JIVE],
            Self::Smooth => &[WALTZ, TANGO, FOXTROT, VIENNESE],
            Self::Rhythm => &[CHA_CHA, RUMBA, SWING, BOLERO, MAMBO],
            Self::Nightclub => &NIGHTCLUB,
        }
    }

    pub(crate) fn recognised(self) -> impl Iterator<Item = &'static Dance> {
        self.dances().iter().chain(if self == Self::Nightclub { &SOCIAL[..] } else { &[] })
    }

    /// The dance that a folded abbreviation stands for in this style.
    pub(crate) fn abbreviated(self, code: &str) -> Option<&'static Dance> {
        self.recognised().find(|dance| dance.codes.contains(&code) || dance.spellings.contains(&code))
    }
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

pub(crate) fn spelled(folded: &str) -> Option<&'static Dance> {
    Style::ALL.into_iter().flat_map(Style::recognised).find(|dance| dance.spellings.contains(&folded))
}

/// Our spelling of a dance that we know, and any other as it was typed.
pub fn canonical_name(name: &str) -> String {
    spelled(&text::fold(name)).map_or_else(|| text::tidy(name), |dance| dance.name.to_owned())
}
