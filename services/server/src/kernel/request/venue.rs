//! Reaching a laptop that serves one competition on a venue's own network.

use std::net::{IpAddr, SocketAddr};

use super::origin::Origin;
use crate::kernel::config::Config;

/// The URLs at which other devices can reach a server that listens on this address. They are looked up each time, since
/// a laptop may join the network after the server has started.
pub fn addresses(listening: SocketAddr) -> Vec<String> {
    let interfaces = || if_addrs::get_if_addrs().unwrap_or_default().into_iter().map(|interface| interface.ip());
    let own = if listening.ip().is_unspecified() {
        interfaces().filter(IpAddr::is_ipv4).collect()
    } else {
        vec![listening.ip()]
    };
    reachable(own, listening.port())
}

/// URLs for these addresses, the likeliest first: routers hand out 192.168 addresses, while 172 ones are often a
/// container's.
fn reachable(mut own: Vec<IpAddr>, port: u16) -> Vec<String> {
    own.retain(|address| !address.is_loopback());
    own.sort_by_key(|address| match address {
        IpAddr::V4(address) => [192, 10, 172].iter().position(|&first| address.octets()[0] == first).unwrap_or(3),
        IpAddr::V6(_) => 4,
    });
    own.into_iter().map(|address| format!("http://{}", SocketAddr::new(address, port))).collect()
}

/// The origin for a link that another device will open. To a phone, `localhost` is itself.
pub fn origin_for_others(config: &Config, origin: &Origin) -> String {
    let is_local = origin.host.ends_with("localhost") || matches!(origin.host.as_str(), "127.0.0.1" | "[::1]");
    let listening = config.listening.filter(|_| is_local && config.only_competition.is_some());
    listening.and_then(|listening| addresses(listening).into_iter().next()).unwrap_or_else(|| origin.url.clone())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn phones_are_sent_to_the_routers_network_and_never_to_loopback() {
        let own = ["127.0.0.1", "172.17.0.1", "192.168.1.20"].map(|address| address.parse().unwrap());
        assert_eq!(reachable(own.into(), 8080), ["http://192.168.1.20:8080", "http://172.17.0.1:8080"]);
    }
}
