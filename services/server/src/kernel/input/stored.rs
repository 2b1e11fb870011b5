//! Reading what was accepted earlier, perhaps under wider limits.

use std::cell::Cell;
use std::ops::Deref;

use serde::de::DeserializeOwned;
use sqlx::error::BoxDynError;
use sqlx::postgres::{PgTypeInfo, PgValueRef};
use sqlx::types::Json;
use sqlx::{Decode, Postgres, Type};

thread_local! {
    /// serde has no other way to pass a setting down to the types inside a document.
    static IS_MENDING: Cell<bool> = const { Cell::new(false) };
}

/// While `read` runs, a value that breaks its type's rule is made to fit where it can be, and is never refused.
pub fn mending<T>(read: impl FnOnce() -> T) -> T {
    struct Restore(bool);
    impl Drop for Restore {
        fn drop(&mut self) {
            IS_MENDING.set(self.0);
        }
    }

    let _restore = Restore(IS_MENDING.replace(true));
    read()
}

pub(super) fn is_mending() -> bool {
    IS_MENDING.get()
}

/// A JSON column that holds value types. It stays readable whatever their limits have become.
#[derive(Debug)]
pub struct Stored<T>(pub T);

impl<T> Deref for Stored<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> Type<Postgres> for Stored<T> {
    fn type_info() -> PgTypeInfo {
        <Json<T> as Type<Postgres>>::type_info()
    }
}

impl<'r, T: DeserializeOwned + 'r> Decode<'r, Postgres> for Stored<T> {
    fn decode(value: PgValueRef<'r>) -> Result<Self, BoxDynError> {
        mending(|| <Json<T> as Decode<Postgres>>::decode(value)).map(|json| Self(json.0))
    }
}
