//! What a running node shares between its requests.

use std::ops::Deref;
use std::sync::Arc;

use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

use crate::kernel::config::Config;
use crate::kernel::directory::ListingCache;
use crate::kernel::keys::Keys;
use crate::kernel::mail::Mailer;
use crate::kernel::oauth::Providers;
use crate::kernel::operation::Store;
use crate::kernel::photo_store::PhotoStore;

pub struct Services {
    pub mailer: Mailer,
    pub photos: PhotoStore,
    pub providers: Providers,
}

#[derive(Clone)]
pub struct App(Arc<Shared>);

pub struct Shared {
    pub(crate) store: Store,
    pub(crate) keys: Keys,
    pub(crate) config: Config,
    pub(crate) services: Services,
    pub(crate) listings: ListingCache,
    pub(crate) stream_slots: Arc<Semaphore>,
    /// Canceled when the node should get no new traffic. It goes on serving until `stopping` is canceled.
    pub(crate) draining: CancellationToken,
    /// Cancel it to end the streams and stop serving.
    pub stopping: CancellationToken,
}

impl App {
    pub fn new(store: Store, keys: Keys, config: Config, services: Services) -> Self {
        Self(Arc::new(Shared {
            stream_slots: Arc::new(Semaphore::new(config.most_streams)),
            draining: CancellationToken::new(),
            store,
            keys,
            config,
            services,
            listings: ListingCache::default(),
            stopping: CancellationToken::new(),
        }))
    }
}

impl Deref for App {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}
