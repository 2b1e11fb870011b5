//! Why a message was not taken, and whether to try again.

use std::error::Error as _;

use lettre::Address;
use lettre::transport::smtp;

const LONGEST_QUOTATION: usize = 300;

/// What servers that give no enhanced status code say of a mailbox that does not exist.
const NO_SUCH_MAILBOX: [&str; 10] = [
    "no such",
    "unknown user",
    "user unknown",
    "unknown recipient",
    "invalid recipient",
    "mailbox unavailable",
    "mailbox not found",
    "user not found",
    "does not exist",
    "unrouteable address",
];

/// Each holds a sentence for whoever sent the letter. It names no address, so it can be logged.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The recipient's address takes no mail, so trying again is pointless.
    #[error("{0}")]
    Refused(String),
    /// Anything else. A wrong password, an unverified sender and a spent quota are all mended sooner or later.
    #[error("{0}")]
    Temporary(String),
}

/// How far a conversation with the server had come.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    BeforeRecipient,
    SigningIn,
    AfterRecipient,
}

impl Failure {
    pub(super) fn of_smtp(error: &smtp::Error, stage: Stage, to: &Address) -> Self {
        let words = error.source().map_or_else(|| error.to_string(), ToString::to_string);
        let Some(code) = error.status().map(u16::from) else {
            return Self::Temporary(format!("The connection to the mail server failed: {}", quotable(&words, to)));
        };
        // Its words are left out, since they may repeat the password.
        if stage == Stage::SigningIn {
            return Self::Temporary(format!("The mail server answered {code} to the user name and password."));
        }
        let cause = format!("The mail server answered {code} {}", quotable(&words, to));
        if stage == Stage::AfterRecipient && refuses_recipient(code, &words) {
            Self::Refused(cause)
        } else {
            Self::Temporary(cause)
        }
    }
}

/// The reply code alone does not tell: servers also answer 550 and 554 for the sender's faults, and many keep those
/// back until the recipient is named. The enhanced codes are those of RFC 3463.
fn refuses_recipient(code: u16, words: &str) -> bool {
    let words = words.to_lowercase();
    let enhanced = words.split_whitespace().next().unwrap_or_default().trim_start_matches('#');
    if code < 500 || words.contains("sender") {
        return false;
    }
    match enhanced {
        "5.1.1" | "5.1.2" | "5.1.3" | "5.1.4" | "5.1.6" | "5.1.10" | "5.2.1" | "5.6.7" => true,
        // How Exchange Online refuses an address that it does not know.
        "5.4.1" => words.contains("recipient address rejected"),
        "5.1.7" | "5.1.8" => false,
        _ => !enhanced.starts_with("5.7.") && NO_SUCH_MAILBOX.iter().any(|phrase| words.contains(phrase)),
    }
}

/// A server's words without the addresses, which they tend to repeat.
fn quotable(words: &str, to: &Address) -> String {
    let is_private = |word: &str| {
        word.contains('@') || word.trim_matches(|c: char| c.is_ascii_punctuation()).to_lowercase() == to.user()
    };
    let words = words.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    let words: Vec<_> = words.map(|word| if is_private(word) { "…" } else { word }).collect();
    words.join(" ").chars().take(LONGEST_QUOTATION).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_refusal_of_the_recipient_is_final() {
        for (code, words, is_final) in [
            (550, "5.1.1 The email account that you tried to reach does not exist", true),
            (501, "5.1.3 Bad recipient address syntax", true),
            (550, "5.2.1 This mailbox is disabled", true),
            (550, "5.4.1 Recipient address rejected: Access denied", true),
            (550, "5.5.0 Requested action not taken: mailbox unavailable", true),
            (550, "No Such User Here", true),
            (450, "4.1.1 User unknown", false),
            (550, "5.4.5 Daily user sending limit exceeded", false),
            (554, "Message rejected: Email address is not verified", false),
            (554, "5.7.1 Recipient address rejected: Access denied", false),
            (550, "5.7.1 No such relay user", false),
            (550, "5.1.0 Sender address rejected: User unknown", false),
            (553, "5.1.8 Domain does not exist", false),
            (552, "5.2.2 Mailbox full", false),
            (550, "relay not permitted", false),
        ] {
            assert_eq!(refuses_recipient(code, words), is_final, "{code} {words}");
        }
    }

    #[test]
    fn a_servers_words_are_quoted_without_the_recipient() {
        let to = "zoe.yarrow@example.test".parse().unwrap();
        assert_eq!(quotable("<zoe.yarrow@example.test>: no\0user \"Zoe.Yarrow\"", &to), "… no user …");
        assert_eq!(quotable(&"é".repeat(999), &to).chars().count(), LONGEST_QUOTATION);
    }
}
