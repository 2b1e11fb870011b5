//! Keeps heavy computing off the threads that answer requests.

use tokio::runtime::{Handle, RuntimeFlavor};

use crate::kernel::error::{Error, Result};

/// Runs CPU-heavy work on a blocking thread, so that it does not hold up other requests.
pub async fn run_blocking<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(Error::internal)?
}

/// For work that computes and asks the database by turns. While it computes, another thread takes over this one's tasks.
pub fn computing<T>(work: impl Future<Output = T>) -> impl Future<Output = T> {
    let mut work = Box::pin(work);
    std::future::poll_fn(move |context| match Handle::current().runtime_flavor() {
        RuntimeFlavor::MultiThread => tokio::task::block_in_place(|| work.as_mut().poll(context)),
        _ => work.as_mut().poll(context),
    })
}
