//! Where a request was sent, and where from.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use axum::extract::{ConnectInfo, FromRequestParts, Request, State};
use axum::http::request::Parts;
use axum::http::uri::Authority;
use axum::http::{StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;
use url::Url;

use crate::kernel::app::App;
use crate::kernel::config::Config;
use crate::kernel::error::{Error, Result};

const LONGEST_TARGET: usize = 2_000;

#[derive(Clone)]
pub struct Origin {
    /// In lower case, without a port.
    pub host: String,
    /// As a browser writes it: `https://cmu25.example.org`.
    pub url: String,
    pub client: IpAddr,
}

impl Origin {
    /// Where to send a browser that asked for `next`: there if it is one of our sites, and else to this one's front page.
    pub fn safe_target(&self, config: &Config, next: Option<&str>) -> String {
        let is_ours = |url: &Url| {
            let origin = url.origin().ascii_serialization();
            let slug = url.host_str().and_then(|host| host.split('.').next()).unwrap_or_default();
            let is_known =
                [self.url.clone(), config.platform_origin(), config.competition_origin(slug)].contains(&origin);
            is_known
                && url.scheme() == config.public_url.scheme()
                && url.username().is_empty()
                && url.password().is_none()
        };
        let next = next
            .filter(|next| next.len() <= LONGEST_TARGET)
            .and_then(|next| Url::parse(&self.url).ok()?.join(next).ok());
        next.filter(is_ours).map_or_else(|| format!("{}/", self.url), String::from)
    }
}

impl FromRequestParts<App> for Origin {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let is_proxy = |address: &IpAddr| app.config.trusted_proxies.iter().any(|proxy| proxy.contains(address));
        let values = |name| parts.headers.get_all(name).iter().filter_map(|value| value.to_str().ok());
        // A proxy appends to what the client sent, so read from the end.
        let forwarded = |name| values(name).flat_map(|value| value.split(',')).map(str::trim).rev();

        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>();
        let peer = peer.map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip().to_canonical());
        let (host, client) = if is_proxy(&peer) {
            let mut hops = forwarded("x-forwarded-for").map_while(address_in);
            (forwarded("x-forwarded-host").next(), hops.find(|hop| !is_proxy(hop)).unwrap_or(peer))
        } else {
            (None, peer)
        };

        let host = host.or_else(|| parts.uri.authority().map(Authority::as_str)).or_else(|| values("host").next());
        let authority = host.and_then(|host| host.to_ascii_lowercase().parse::<Authority>().ok());
        let authority =
            authority.ok_or_else(|| Error::new(StatusCode::BAD_REQUEST, "malformed", "The request names no host."))?;
        Ok(Self {
            host: authority.host().trim_end_matches('.').to_owned(),
            url: format!("{}://{authority}", app.config.public_url.scheme()),
            client,
        })
    }
}

/// Azure's load balancer adds the port.
fn address_in(hop: &str) -> Option<IpAddr> {
    let address = hop.parse().or_else(|_| hop.parse().map(|socket: SocketAddr| socket.ip()));
    address.ok().map(|address| address.to_canonical())
}

/// Refuses writes from other origins. Other competitions' subdomains count as the same site, so `SameSite` does not
/// keep their pages from writing with our cookies.
pub async fn refuse_foreign_writes(State(app): State<App>, request: Request, next: Next) -> Result<Response> {
    let (mut parts, body) = request.into_parts();
    if !parts.method.is_safe() && !parts.headers.contains_key(header::AUTHORIZATION) {
        let here = Origin::from_request_parts(&mut parts, &app).await?;
        let is_ours = match parts.headers.get(header::ORIGIN) {
            Some(from) => *from == here.url,
            None => !parts.headers.contains_key(header::COOKIE),
        };
        if !is_ours {
            let detail = format!("Changes made with a cookie must come from a page of {}.", here.url);
            return Err(Error::new(StatusCode::FORBIDDEN, "foreign_origin", detail));
        }
    }
    Ok(next.run(Request::from_parts(parts, body)).await)
}
