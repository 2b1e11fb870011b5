use crate::kernel::error::{Error, Result};

/// Runs CPU-heavy work on a blocking thread, so that it does not hold up other requests.
pub async fn run_blocking<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(Error::internal)?
}
