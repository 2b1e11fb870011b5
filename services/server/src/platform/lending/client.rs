//! The laptop's calls to the host. Its address comes only from the command line.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use axum::http::StatusCode;
use bytes::Bytes;
use reqwest::{Method, RequestBuilder, Response};
use serde::Deserialize;
use serde_json::json;
use url::Url;
use uuid::Uuid;

use super::host::{ENDED, Sending};
use crate::kernel::error::{Error, Result};
use crate::kernel::http;

const SLOWEST_ANSWER: Duration = Duration::from_secs(120);
const SLOWEST_DOWNLOAD: Duration = Duration::from_secs(30 * 60);
/// In bytes a second.
const SLOWEST_UPLOAD: u64 = 20_000;

pub struct Host {
    pub origin: String,
    pub token: String,
    client: reqwest::Client,
}

impl Host {
    pub fn new(address: &str, token: &str) -> Result<Self> {
        let url = Url::parse(address).or_else(|_| Url::parse(&format!("https://{address}"))).ok();
        let url = url.filter(|url| url.scheme() == "https" || (url.scheme() == "http" && is_this_computer(url)));
        let url = url.ok_or_else(|| {
            Error::invalid("address", "Give the competition’s address, like https://cup.example.org.")
        })?;
        let mut client = http::builder().connect_timeout(Duration::from_secs(10));
        // Not every system resolves subdomains of localhost.
        if let Some(name) = url.domain().filter(|_| is_this_computer(&url)) {
            client = client.resolve(name, SocketAddr::from((Ipv4Addr::LOCALHOST, 0))).no_proxy();
        }
        let (origin, token) = (url.origin().ascii_serialization(), token.trim().to_owned());
        Ok(Self { origin, token, client: client.build().map_err(Error::internal)? })
    }

    pub async fn slug(&self) -> Result<String> {
        #[derive(Deserialize)]
        struct Competition {
            slug: String,
        }
        let answer = self.call(self.request(Method::GET, "competition")).await?;
        Ok(answer.json::<Competition>().await.map_err(|error| self.unreachable(&error))?.slug)
    }

    pub async fn begin_loan(&self, id: Uuid) -> Result<()> {
        self.call(self.request(Method::POST, "loan").json(&json!({ "id": id }))).await.map(drop)
    }

    pub async fn take_back(&self) -> Result<()> {
        self.call(self.request(Method::DELETE, "loan")).await.map(drop)
    }

    pub async fn archive(&self) -> Result<Bytes> {
        let answer = self.call(self.request(Method::GET, "archive").timeout(SLOWEST_DOWNLOAD)).await?;
        answer.bytes().await.map_err(|error| self.unreachable(&error))
    }

    pub async fn send(&self, sending: &Sending, archive: Vec<u8>) -> Result<()> {
        let limit = SLOWEST_ANSWER + Duration::from_secs(archive.len() as u64 / SLOWEST_UPLOAD);
        self.call(self.request(Method::PUT, "loan/archive").query(sending).timeout(limit).body(archive)).await.map(drop)
    }

    fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let url = format!("{}/api/v1/{path}", self.origin);
        self.client.request(method, url).bearer_auth(&self.token).timeout(SLOWEST_ANSWER)
    }

    async fn call(&self, request: RequestBuilder) -> Result<Response> {
        #[derive(Deserialize)]
        struct Problem {
            code: String,
            detail: String,
        }
        let answer = request.send().await.map_err(|error| self.unreachable(&error))?;
        let (status, origin) = (answer.status(), &self.origin);
        // A wifi's sign-in page answers too, but not in our certificate's name.
        if status.is_success() {
            return Ok(answer);
        }
        Err(match answer.json::<Problem>().await {
            Ok(problem) if problem.code == ENDED => Error::conflict(ENDED, problem.detail),
            _ if [StatusCode::UNAUTHORIZED, StatusCode::FORBIDDEN].contains(&status) => Error::conflict(
                "host_refused",
                format!("{origin} does not take this token as an admin’s. Run `floorcraft lend` with a new one."),
            ),
            Ok(problem) => Error::conflict("host_refused", format!("{origin} answered: {}", problem.detail)),
            Err(_) => Error::conflict("host_refused", format!("{origin} answered {status}.")),
        })
    }

    fn unreachable(&self, error: &reqwest::Error) -> Error {
        let mut cause: &dyn std::error::Error = error;
        while let Some(deeper) = cause.source() {
            cause = deeper;
        }
        Error::conflict("host_unreachable", format!("{} cannot be reached ({cause}).", self.origin))
    }
}

/// Only there may a token travel unencrypted.
fn is_this_computer(url: &Url) -> bool {
    url.domain().is_some_and(|name| name == "localhost" || name.ends_with(".localhost"))
}

#[cfg(test)]
mod tests {
    use super::Host;

    #[test]
    fn a_token_is_sent_in_clear_only_within_this_computer() {
        let origin = |address| Host::new(address, "token").ok().map(|host| host.origin);
        assert_eq!(origin("cup.example.test").as_deref(), Some("https://cup.example.test"));
        assert_eq!(origin("http://cup.localhost:8080/admin").as_deref(), Some("http://cup.localhost:8080"));
        for refused in ["http://cup.example.test", "http://localhost.example.test", "ftp://cup.localhost"] {
            assert_eq!(origin(refused), None);
        }
    }
}
