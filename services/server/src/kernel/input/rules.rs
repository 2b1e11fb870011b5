//! The kinds of text that every area uses.

use std::marker::PhantomData;

use super::fault::Fault;
use super::text::{Rule, Text};

pub const LONGEST_EMAIL: usize = 254;

/// One line, trimmed, and not blank.
pub type Line<const LONGEST: usize> = Text<OneLine<LONGEST>>;
pub type OptionalLine<const LONGEST: usize> = Text<OrBlank<OneLine<LONGEST>>>;

/// The name or title of anything.
pub type Name = Text<NameRule>;
pub type OptionalName = Text<OrBlank<NameRule>>;
/// A part of a dancer's name, which may be blank. Its spaces and accents are written one way, so that it can be compared.
pub type PersonName = Text<OrBlank<Words>>;
type NameRule = OneLine<120>;

/// Why staff did something.
pub type Reason = Text<ReasonRule>;
pub type OptionalReason = Text<OrBlank<ReasonRule>>;
type ReasonRule = OneLine<500>;

/// In lower case, as it is stored and compared.
pub type EmailAddress = Text<Email>;
pub type OptionalEmail = Text<OrBlank<Email>>;

/// Any number of lines, trimmed, or none.
pub type Paragraphs<const LONGEST: usize> = Text<OrBlank<Prose<LONGEST>>>;
/// The same untrimmed, since indentation has a meaning.
pub type Markdown<const LONGEST: usize> = Text<Indented<LONGEST>>;

/// Exactly as it was sent.
pub type Verbatim<const LONGEST: usize> = Text<AsSent<LONGEST>>;
/// A secret, a code or an id that the server gave out, and that is only ever compared.
pub type Token = Verbatim<2_000>;

pub struct OneLine<const LONGEST: usize>;

impl<const LONGEST: usize> Rule for OneLine<LONGEST> {
    const LONGEST: usize = LONGEST;

    fn tidy(text: &str) -> Result<String, Fault> {
        match trim(text) {
            "" => Err(Fault::new("It is missing.")),
            text if text.contains(char::is_control) => Err(Fault::new("It must be one line of plain text.")),
            text => Ok(text.to_owned()),
        }
    }
}

pub struct Words;

impl Rule for Words {
    const LONGEST: usize = NameRule::LONGEST;

    fn tidy(text: &str) -> Result<String, Fault> {
        NameRule::tidy(&ballroom::text::tidy(text))
    }
}

pub struct Email;

impl Rule for Email {
    const LONGEST: usize = LONGEST_EMAIL;

    fn tidy(text: &str) -> Result<String, Fault> {
        let email = text.parse::<Line<{ LONGEST_EMAIL }>>()?.to_lowercase();
        match email.parse::<lettre::Address>() {
            Ok(_) => Ok(email),
            Err(_) => Err(Fault::new(format!("“{email}” is not an email address."))),
        }
    }
}

pub struct Prose<const LONGEST: usize>;

impl<const LONGEST: usize> Rule for Prose<LONGEST> {
    const LONGEST: usize = LONGEST;

    fn tidy(text: &str) -> Result<String, Fault> {
        Ok(trim(&plain(text)).to_owned())
    }
}

pub struct Indented<const LONGEST: usize>;

impl<const LONGEST: usize> Rule for Indented<LONGEST> {
    const LONGEST: usize = LONGEST;

    fn tidy(text: &str) -> Result<String, Fault> {
        Ok(plain(text))
    }
}

pub struct AsSent<const LONGEST: usize>;

impl<const LONGEST: usize> Rule for AsSent<LONGEST> {
    const LONGEST: usize = LONGEST;

    fn tidy(text: &str) -> Result<String, Fault> {
        Ok(text.to_owned())
    }
}

/// What `R` allows, or nothing.
pub struct OrBlank<R>(PhantomData<R>);

impl<R: Rule> Rule for OrBlank<R> {
    const LONGEST: usize = R::LONGEST;

    fn tidy(text: &str) -> Result<String, Fault> {
        if trim(text).is_empty() { Ok(String::new()) } else { R::tidy(text) }
    }
}

impl<R> Default for Text<OrBlank<R>> {
    fn default() -> Self {
        Self(String::new(), PhantomData)
    }
}

impl<R> Text<OrBlank<R>> {
    pub fn if_any(self) -> Option<Text<R>> {
        (!self.0.is_empty()).then_some(Text(self.0, PhantomData))
    }
}

/// Pasted text often brings a zero-width space or a byte-order mark along.
fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}'))
}

/// Without the line breaks and control characters that word processors paste.
fn plain(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{b}', '\u{c}'], "\n");
    text.replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), "")
}
