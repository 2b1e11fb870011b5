//! Nobody overwrites what they have not seen. A request that replaces a whole value may say in `was`
//! what it had read, and is refused if someone else has changed that since.

use serde::Serialize;
use serde_json::Value;

use crate::kernel::error::{Error, Result};

/// The value that a request's sender had read. It is compared as JSON, so that a stored value which today's checks
/// would refuse can still be replaced.
pub struct Was {
    read: Option<Value>,
    wanted: Value,
    is_unordered: bool,
}

impl Was {
    pub fn in_body(mut body: Value) -> Self {
        let read = body.as_object_mut().and_then(|body| body.remove("was"));
        Self { read: read.filter(|read| !read.is_null()), wanted: body, is_unordered: false }
    }

    /// Makes the comparison ignore the order of lists.
    pub fn in_any_order(mut self) -> Self {
        self.read.iter_mut().chain([&mut self.wanted]).for_each(sort_lists);
        self.is_unordered = true;
        self
    }

    /// Refuses the request if someone else has changed the stored value. `stored` has the shape of the request's body,
    /// and `what` completes "Someone else has changed".
    pub fn require(&self, stored: impl Serialize, what: &str) -> Result<()> {
        let Some(read) = &self.read else { return Ok(()) };
        let mut stored = serde_json::to_value(stored)?;
        if self.is_unordered {
            sort_lists(&mut stored);
        }
        if agrees(read, &stored) || agrees(&self.wanted, &stored) {
            return Ok(());
        }
        Err(Error::conflict(
            "stale",
            format!("Someone else has changed {what} since you opened this, so nothing was saved."),
        ))
    }
}

/// Whether two values are equal, ignoring any field that only one of them has.
fn agrees(sent: &Value, stored: &Value) -> bool {
    match (sent, stored) {
        (Value::Object(sent), Value::Object(stored)) => {
            sent.iter().all(|(name, sent)| stored.get(name).is_none_or(|stored| agrees(sent, stored)))
        }
        (Value::Array(sent), Value::Array(stored)) => {
            sent.len() == stored.len() && sent.iter().zip(stored).all(|(sent, stored)| agrees(sent, stored))
        }
        _ => sent == stored,
    }
}

fn sort_lists(body: &mut Value) {
    let lists = body.as_object_mut().into_iter().flatten().filter_map(|(_, field)| field.as_array_mut());
    lists.for_each(|list| list.sort_by_cached_key(Value::to_string));
}
