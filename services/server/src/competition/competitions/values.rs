//! The kinds of text in a competition's details.

use url::Url;

use crate::kernel::clock;
use crate::kernel::input::{Fault, Line, OptionalLine, OrBlank, Rule, Text};

/// A competition's subdomain, which is a DNS label.
pub type Slug = Text<DnsLabel>;
/// An IANA name, such as `America/New_York`.
pub type TimeZone = Text<ZoneName>;
/// An ISO 4217 code.
pub type Currency = Text<CurrencyCode>;
/// `#rrggbb`
pub type Color = Text<HexColor>;
pub type Description = OptionalLine<300>;
pub type Location = OptionalLine<200>;
pub type Website = Text<OrBlank<WebAddress>>;
pub type SocialPage = Text<OrBlank<HandleOrAddress>>;

const LONGEST_LINK: usize = 300;

/// Names that people and mail systems expect to belong to the platform itself.
const RESERVED: &[&str] = &[
    "account",
    "accounts",
    "admin",
    "api",
    "app",
    "assets",
    "auth",
    "autoconfig",
    "autodiscover",
    "cdn",
    "docs",
    "floorcraft",
    "ftp",
    "help",
    "imap",
    "localhost",
    "login",
    "mail",
    "mta-sts",
    "ns1",
    "ns2",
    "operator",
    "smtp",
    "static",
    "status",
    "support",
    "www",
];

pub struct DnsLabel;

impl Rule for DnsLabel {
    const LONGEST: usize = 63;

    fn tidy(slug: &str) -> Result<String, Fault> {
        let fault = if !(1..=Self::LONGEST).contains(&slug.len()) {
            "An address has from 1 to 63 characters."
        } else if !slug.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-')) {
            "An address has only lower-case letters, digits and hyphens."
        } else if slug.starts_with('-') || slug.ends_with('-') {
            "An address cannot begin or end with a hyphen."
        } else if RESERVED.contains(&slug) || slug.get(2..4) == Some("--") {
            "That address is reserved."
        } else {
            return Ok(slug.to_owned());
        };
        Err(Fault::new(fault))
    }
}

pub struct ZoneName;

impl Rule for ZoneName {
    const LONGEST: usize = 64;

    fn tidy(name: &str) -> Result<String, Fault> {
        let fault = || Fault::new("Give a time zone by its name, such as America/New_York.");
        clock::is_time_zone(name).then(|| name.to_owned()).ok_or_else(fault)
    }
}

pub struct CurrencyCode;

impl Rule for CurrencyCode {
    const LONGEST: usize = 3;

    fn tidy(code: &str) -> Result<String, Fault> {
        if code.len() == Self::LONGEST && code.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return Ok(code.to_ascii_uppercase());
        }
        Err(Fault::new("Give a currency by its three letters, such as USD."))
    }
}

pub struct HexColor;

impl Rule for HexColor {
    const LONGEST: usize = 7;

    fn tidy(text: &str) -> Result<String, Fault> {
        match text.trim().strip_prefix('#') {
            Some(hex) if hex.len() == 6 && hex.bytes().all(|byte| byte.is_ascii_hexdigit()) => {
                Ok(format!("#{}", hex.to_lowercase()))
            }
            _ => Err(Fault::new("Give a color as #rrggbb, such as #7a1f3d.")),
        }
    }
}

/// Only `http` and `https`, since it becomes a link.
pub struct WebAddress;

impl Rule for WebAddress {
    const LONGEST: usize = LONGEST_LINK;

    fn tidy(text: &str) -> Result<String, Fault> {
        let text: Line<LONGEST_LINK> = text.parse()?;
        let address = if text.contains("://") { text.to_string() } else { format!("https://{text}") };
        let url = Url::parse(&address).ok().filter(|url| {
            matches!(url.scheme(), "http" | "https")
                && url.username().is_empty()
                && url.host_str().is_some_and(|host| host.contains('.'))
        });
        url.map(String::from).ok_or_else(|| Fault::new("That is not a web address."))
    }
}

pub struct HandleOrAddress;

impl Rule for HandleOrAddress {
    const LONGEST: usize = LONGEST_LINK;

    fn tidy(text: &str) -> Result<String, Fault> {
        let text: Line<LONGEST_LINK> = text.parse()?;
        let handle = text.trim_start_matches('@');
        let is_handle = !handle.is_empty() && handle.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c));
        if is_handle { Ok(text.into()) } else { WebAddress::tidy(&text) }
    }
}
