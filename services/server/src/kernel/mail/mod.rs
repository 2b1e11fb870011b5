//! Putting one message on its way, over SMTP or into a folder. What is to be sent, and when, is in `letters`.

mod failure;
mod html;
mod mailer;
mod message;
mod mime;
mod outbox;
mod smtp;

pub use failure::Failure;
pub use mailer::{MailRoute, Mailer};
pub use message::{Content, Link, Message, Sender};
