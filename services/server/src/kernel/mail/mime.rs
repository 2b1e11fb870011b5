//! A message as the bytes that are sent.

use lettre::Address;
use lettre::address::Envelope;
use lettre::message::header::{self, ContentTransferEncoding, HeaderName, HeaderValue};
use lettre::message::{Body, Mailbox, Mailboxes, MultiPart};

use super::html;
use super::message::Message;

#[derive(Clone, Copy)]
pub enum Encoding {
    /// Short lines of ASCII, which any server carries.
    ForSmtp,
    /// Lines as they are, so that someone who reads the file finds its links unbroken.
    Readable,
}

/// Reads an address, and writes its domain in ASCII, so that only a non-ASCII mailbox needs SMTPUTF8.
pub fn address(text: &str) -> Option<Address> {
    let address: Address = text.parse().ok()?;
    if address.domain().is_ascii() {
        return Some(address);
    }
    Address::new(address.user(), url::Host::parse(address.domain()).ok()?.to_string()).ok()
}

pub fn encode(message: &Message, from: &Mailbox, to: &Address, encoding: Encoding) -> anyhow::Result<Vec<u8>> {
    let Message { id, date, sender, content, .. } = message;
    let body = |text: String| match encoding {
        Encoding::ForSmtp => Body::new(text),
        Encoding::Readable => {
            Body::dangerous_pre_encoded(text.replace('\n', "\r\n").into(), ContentTransferEncoding::EightBit)
        }
    };
    let mut mime = lettre::Message::builder()
        .envelope(Envelope::new(Some(from.email.clone()), vec![to.clone()])?)
        .from(from.clone())
        .to(to.clone().into())
        .subject(&content.subject)
        .date((*date).into())
        .message_id(Some(format!("<{id}@{}>", from.email.domain())))
        // Asks for no out-of-office answer.
        .raw_header(HeaderValue::new(HeaderName::new_from_ascii_str("Auto-Submitted"), "auto-generated".to_owned()))
        .multipart(MultiPart::alternative_plain_html(body(content.text()), body(html::render(sender, content))))?;

    // Set afterwards, since the builder parses `From` again and does not take every name that it can write.
    let named = |address| Mailboxes::from(Mailbox::new(Some(sender.name.replace(char::is_control, " ")), address));
    if !sender.is_platform {
        mime.headers_mut().set(header::From::from(named(from.email.clone())));
    }
    // A non-ASCII header would make every letter need SMTPUTF8.
    if let Some(contact) = sender.reply_to.as_deref().and_then(address).filter(|contact| contact.user().is_ascii()) {
        mime.headers_mut().set(header::ReplyTo::from(named(contact)));
    }
    Ok(mime.formatted())
}
