use chrono::{DateTime, Utc};

use crate::kernel::ids::LetterId;

pub struct Message {
    /// It stays the same from one attempt to the next, so that a mailbox can drop a second copy.
    pub id: LetterId,
    pub date: DateTime<Utc>,
    pub to: String,
    pub sender: Sender,
    pub content: Content,
}

/// The competition, or the platform, in whose name a message is written.
pub struct Sender {
    pub name: String,
    /// Like `#7a1f3d`.
    pub color: String,
    pub reply_to: Option<String>,
    /// The address of its site, without a path.
    pub origin: String,
    pub time_zone: String,
    pub is_platform: bool,
}

impl Sender {
    pub fn platform(origin: String) -> Self {
        let [name, color, time_zone] = ["Floorcraft", "#1d1a16", "UTC"].map(str::to_owned);
        Self { name, color, reply_to: None, origin, time_zone, is_platform: true }
    }

    /// Adds the sender's name to a subject.
    pub fn sign(&self, subject: &str) -> String {
        format!("{subject} · {}", self.name)
    }
}

pub struct Content {
    pub subject: String,
    /// Plain text. A line that begins with two spaces is an item of a list, and one that begins with `>` is quoted.
    pub body: String,
    pub link: Option<Link>,
}

pub struct Link {
    /// What its button says.
    pub label: &'static str,
    pub url: String,
    /// The small print under it. It must hold nothing that a user typed, since addresses in it become links.
    pub note: String,
}

impl Content {
    pub(super) fn text(&self) -> String {
        let link = self.link.iter().flat_map(|link| [link.url.as_str(), &link.note]);
        let paragraphs: Vec<_> = [self.body.trim_end()].into_iter().chain(link).filter(|one| !one.is_empty()).collect();
        paragraphs.join("\n\n") + "\n"
    }
}
