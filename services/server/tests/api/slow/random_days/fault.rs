//! An invariant fails by panicking. This catches that, so that the day can be played again and shrunk.

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use futures_util::FutureExt;

pub struct Fault {
    /// The line that panicked. Two faults are the same if this is.
    pub place: String,
    pub message: String,
}

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
    /// The first panic, which is the server's own if it had one: a node runs on its day's thread.
    static CAUGHT: RefCell<Option<Fault>> = const { RefCell::new(None) };
}

pub async fn catch(day: impl Future) -> Option<Fault> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_CATCHING.get() {
                return usual(panic);
            }
            let (place, message) = (panic.location().unwrap().to_string(), panic.payload_as_str().unwrap_or_default());
            CAUGHT.set(CAUGHT.take().or(Some(Fault { place, message: message.to_owned() })));
        }));
    });
    IS_CATCHING.set(true);
    let _ = AssertUnwindSafe(day).catch_unwind().await;
    IS_CATCHING.set(false);
    CAUGHT.take()
}
