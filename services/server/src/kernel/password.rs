use std::str::FromStr;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use ballroom::text::listed;
use serde::Serialize;
use tokio::sync::Semaphore;
use utoipa::ToSchema;
use zxcvbn::{Score, zxcvbn};

use crate::kernel::error::{Error, Result};
use crate::kernel::input::Verbatim;

const SHORTEST: usize = 6;
/// What NIST SP 800-63B asks of a password that may be an account's only factor.
const USUAL_LENGTH: usize = 15;
const LONGEST: usize = 256;

pub type TypedPassword = Verbatim<LONGEST>;

/// Limits how many passwords are hashed at once. Hashing is slow on purpose, so a rush of sign-ins queues here and
/// leaves cores for the judges.
static HASHERS: Semaphore = Semaphore::const_new(2);

/// What a new password needs. Passwords set earlier keep working.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PasswordPolicy {
    min_length: usize,
    max_length: usize,
    needs: Vec<CharacterKind>,
    /// Whether passwords that are common or easy to guess are refused.
    uncommon: bool,
    sentence: String,
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum CharacterKind {
    Lower,
    Upper,
    Digit,
    Symbol,
}

impl CharacterKind {
    fn words(&self) -> &'static str {
        match self {
            Self::Lower => "a small letter",
            Self::Upper => "a capital",
            Self::Digit => "a digit",
            Self::Symbol => "a symbol",
        }
    }

    fn includes(self, character: char) -> bool {
        match self {
            Self::Lower => character.is_lowercase(),
            Self::Upper => character.is_uppercase(),
            Self::Digit => character.is_numeric(),
            Self::Symbol => !character.is_alphanumeric(),
        }
    }
}

impl Default for PasswordPolicy {
    fn default() -> Self {
        Self::new(USUAL_LENGTH, Vec::new(), true)
    }
}

impl FromStr for PasswordPolicy {
    type Err = String;

    fn from_str(rules: &str) -> Result<Self, String> {
        if rules.trim().is_empty() {
            return Ok(Self::default());
        }
        let (mut length, mut needs, mut uncommon) = (SHORTEST, Vec::new(), false);
        for rule in rules.split(',').map(str::trim).filter(|rule| !rule.is_empty()) {
            match (rule, rule.strip_prefix("length=").and_then(|length| length.parse().ok())) {
                (_, Some(wanted @ SHORTEST..=LONGEST)) => length = wanted,
                ("lower", _) => needs.push(CharacterKind::Lower),
                ("upper", _) => needs.push(CharacterKind::Upper),
                ("digit", _) => needs.push(CharacterKind::Digit),
                ("symbol", _) => needs.push(CharacterKind::Symbol),
                ("uncommon", _) => uncommon = true,
                _ => {
                    return Err(format!(
                        "“{rule}” is none of length={SHORTEST} to {LONGEST}, lower, upper, digit, symbol and uncommon"
                    ));
                }
            }
        }
        Ok(Self::new(length, needs, uncommon))
    }
}

impl PasswordPolicy {
    fn new(min_length: usize, needs: Vec<CharacterKind>, uncommon: bool) -> Self {
        let among = if needs.is_empty() {
            String::new()
        } else {
            format!(", among them {}", listed(needs.iter().map(CharacterKind::words)))
        };
        let advice = if uncommon { " A few unrelated words make a good one." } else { "" };
        let sentence = format!("A password has from {min_length} to {LONGEST} characters{among}.{advice}");
        Self { min_length, max_length: LONGEST, needs, uncommon, sentence }
    }

    /// Checks and hashes a new password for the account with this address.
    pub async fn hash(&self, password: &str, email: &str) -> Result<String> {
        let has = |kind: &CharacterKind| password.chars().any(|character| kind.includes(character));
        if !(self.min_length..=self.max_length).contains(&password.chars().count()) || !self.needs.iter().all(has) {
            return Err(Error::invalid("password", self.sentence.clone()));
        }
        let (password, email, uncommon) = (password.to_owned(), email.to_owned(), self.uncommon);
        run_hasher(move || {
            if uncommon && is_easily_guessed(&password, &email) {
                let advice = "That password is too common or too easy to guess. Try a few unrelated words.";
                return Err(Error::invalid("password", advice));
            }
            Argon2::default().hash_password(password.as_bytes()).map(|hash| hash.to_string()).map_err(Error::internal)
        })
        .await?
    }
}

/// Whether it is made of little but common passwords, runs, repeats, the address or the product's name.
fn is_easily_guessed(password: &str, email: &str) -> bool {
    let context: Vec<&str> = [email, "floorcraft"].into_iter().chain(email.split('@')).collect();
    zxcvbn(password, &context).score() < Score::Three
}

/// Checks a password. It takes as long without a hash as with one, so that timing does not tell who has an account.
pub async fn verify(password: String, hash: Option<String>) -> Result<bool> {
    run_hasher(move || match hash.and_then(|hash| PasswordHash::new(&hash).ok()) {
        Some(hash) => Argon2::default().verify_password(password.as_bytes(), &hash).is_ok(),
        None => {
            let _ = std::hint::black_box(Argon2::default().hash_password(password.as_bytes()));
            false
        }
    })
    .await
}

async fn run_hasher<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    let permit = HASHERS.acquire().await.map_err(Error::internal)?;
    tokio::task::spawn_blocking(move || (work(), permit).0).await.map_err(Error::internal)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn length_alone_does_not_make_a_password_hard_to_guess() {
        let is_easy = |password| is_easily_guessed(password, "marguerite.osei@example.org");
        for password in [
            "passwordpassword",
            "aaaaaaaaaaaaaaaa",
            "1234567890123456",
            "qwertyuiopasdfgh",
            "Floorcraft123456",
            "marguerite.osei@example.org",
        ] {
            assert!(is_easy(password), "{password}");
        }
        assert!(!is_easy("feather step, hover cross") && !is_easy("maple floor at dawn"));
    }
}
