//! The settings that a node serves with.

use std::net::SocketAddr;
use std::path::PathBuf;

use ipnet::IpNet;
use url::Url;

use crate::kernel::password::PasswordPolicy;

pub const MOST_STREAMS: usize = 50_000;

#[derive(Clone)]
pub struct Config {
    /// The platform's address. Competitions are its subdomains.
    pub public_url: Url,
    /// The competition that answers on every host, at a venue.
    pub only_competition: Option<String>,
    /// The address that the node listens on, used in links that other devices at a venue will open.
    pub listening: Option<SocketAddr>,
    /// Proxies whose forwarded host and address are believed.
    pub trusted_proxies: Vec<IpNet>,
    /// The community chat that every site's footer links to.
    pub community_url: Option<Url>,
    pub password_policy: PasswordPolicy,
    pub most_streams: usize,
    /// Where the embedded database is backed up.
    pub backup_folder: Option<PathBuf>,
}

impl Config {
    pub fn new(public_url: Url) -> Self {
        Self {
            public_url,
            only_competition: None,
            listening: None,
            trusted_proxies: Vec::new(),
            community_url: None,
            password_policy: PasswordPolicy::default(),
            most_streams: MOST_STREAMS,
            backup_folder: None,
        }
    }

    pub(crate) fn base_domain(&self) -> &str {
        self.public_url.host_str().unwrap_or_default()
    }

    pub(crate) fn platform_origin(&self) -> String {
        self.public_url.origin().ascii_serialization()
    }

    pub(crate) fn competition_origin(&self, slug: &str) -> String {
        match self.only_competition {
            Some(_) => self.platform_origin(),
            None => self.platform_origin().replacen("://", &format!("://{slug}."), 1),
        }
    }

    pub(crate) fn is_https(&self) -> bool {
        self.public_url.scheme() == "https"
    }
}
