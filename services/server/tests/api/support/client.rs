use std::collections::BTreeMap;
use std::net::SocketAddr;

use reqwest::header::HeaderMap;
use reqwest::{Method, RequestBuilder};

use super::PATIENCE;
use super::json::Value;

/// A script or a browser, talking to one host.
#[derive(Clone)]
pub struct Client {
    http: reqwest::Client,
    pub address: SocketAddr,
    pub host: String,
    pub headers: BTreeMap<&'static str, String>,
    pub cookies: BTreeMap<String, String>,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub bytes: Vec<u8>,
    pub body: Value,
}

impl Reply {
    #[track_caller]
    pub fn ok(self) -> Value {
        assert!(self.status < 300, "{} {}", self.status, self.body);
        self.body
    }

    /// The problem's code, if the answer is one.
    pub fn code(&self) -> Option<&str> {
        self.body.get("code")?.as_str()
    }

    /// Checks the problem's status and code, and gives its sentence.
    #[track_caller]
    pub fn refused(self, status: u16, code: &str) -> String {
        assert_eq!((self.status, self.code()), (status, Some(code)), "{}", self.body);
        assert_eq!(self.headers["content-type"], "application/problem+json");
        self.body["detail"].as_str().unwrap().to_owned()
    }
}

impl Client {
    pub fn new(address: SocketAddr, host: &str) -> Self {
        #[expect(deprecated)]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let http = reqwest::Client::builder()
            .no_proxy()
            .tls_certs_only([])
            .redirect(reqwest::redirect::Policy::none())
            .build()
            .unwrap();
        let headers = [("origin", format!("http://{host}"))].into();
        Self { http, address, host: host.to_owned(), headers, cookies: BTreeMap::new() }
    }

    pub fn with(&self, header: &'static str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.insert(header, value.to_owned());
        client
    }

    pub fn bearing(&self, token: &str) -> Self {
        self.with("authorization", &format!("Bearer {token}"))
    }

    /// The same credentials, sent to where `other` talks to.
    pub fn at(&self, other: &Self) -> Self {
        Self { address: other.address, host: other.host.clone(), ..self.with("origin", &other.headers["origin"]) }
    }

    /// This browser after it has taken the reply's cookies.
    pub fn after(&self, reply: &Reply) -> Self {
        let mut client = self.clone();
        for cookie in reply.headers.get_all("set-cookie") {
            let (name, value) = cookie.to_str().unwrap().split(';').next().unwrap().split_once('=').unwrap();
            client.cookies.insert(name.to_owned(), value.to_owned());
        }
        client
    }

    /// A path without a leading slash is under `/api/v1/`.
    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let prefix = if path.starts_with('/') { "" } else { "/api/v1/" };
        let mut request = self.http.request(method, format!("http://{}{prefix}{path}", self.address));
        if !self.cookies.is_empty() {
            let cookies: Vec<_> = self.cookies.iter().map(|(name, value)| format!("{name}={value}")).collect();
            request = request.header("cookie", cookies.join("; "));
        }
        self.headers
            .iter()
            .fold(request.header("host", &self.host), |request, (name, value)| request.header(*name, value))
    }

    pub async fn send(request: RequestBuilder) -> Reply {
        let response = request.send().await.unwrap();
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let is_stream = headers.get("content-type").is_some_and(|kind| kind == "text/event-stream");
        let bytes = if is_stream { Vec::new() } else { response.bytes().await.unwrap().to_vec() };
        Reply { status, headers, body: serde_json::from_slice(&bytes).unwrap_or_default(), bytes }
    }

    pub async fn get(&self, path: &str) -> Reply {
        Self::send(self.request(Method::GET, path)).await
    }

    pub async fn delete(&self, path: &str) -> Reply {
        Self::send(self.request(Method::DELETE, path)).await
    }

    pub async fn post(&self, path: &str, body: Value) -> Reply {
        Self::send(self.request(Method::POST, path).json(&body)).await
    }

    pub async fn put(&self, path: &str, body: Value) -> Reply {
        Self::send(self.request(Method::PUT, path).json(&body)).await
    }

    pub async fn patch(&self, path: &str, body: Value) -> Reply {
        Self::send(self.request(Method::PATCH, path).json(&body)).await
    }

    pub async fn upload(&self, path: &str, file: impl Into<reqwest::Body>) -> Reply {
        Self::send(self.request(Method::POST, path).body(file)).await
    }

    pub async fn put_file(&self, path: &str, file: Vec<u8>) -> Reply {
        Self::send(self.request(Method::PUT, path).body(file)).await
    }

    pub async fn stream(&self, path: &str) -> Stream {
        self.try_stream(path).await.expect("the stream was refused")
    }

    pub async fn try_stream(&self, path: &str) -> Option<Stream> {
        let response = self.request(Method::GET, path).send().await.ok().filter(|response| response.status() == 200)?;
        let mut stream = Stream { response, unread: Vec::new(), hello: Value::Null, last_id: String::new() };
        stream.hello = stream.event("hello").await?;
        Some(stream)
    }
}

pub struct Stream {
    response: reqwest::Response,
    unread: Vec<u8>,
    pub hello: Value,
    pub last_id: String,
}

impl Stream {
    /// The next update, or `None` once the server has ended the stream.
    pub async fn update(&mut self) -> Option<Value> {
        tokio::time::timeout(PATIENCE, self.event("change")).await.expect("no change arrived")
    }

    /// Every change up to the first that `is_last`.
    pub async fn until(&mut self, is_last: impl Fn(&Value) -> bool) -> Vec<Value> {
        let mut changes = Vec::new();
        while !changes.iter().any(&is_last) {
            changes.extend(super::items(&self.update().await.expect("the stream ended")["changes"]).clone());
        }
        changes
    }

    /// Every change up to the first of a round that `is_last`.
    pub async fn until_round(&mut self, is_last: impl Fn(&Value) -> bool) -> Vec<Value> {
        self.until(|change| change["type"] == "round" && is_last(&change["round"])).await
    }

    pub async fn event(&mut self, wanted: &str) -> Option<Value> {
        loop {
            let Some(end) = self.unread.windows(2).position(|pair| pair == b"\n\n") else {
                self.unread.extend(self.response.chunk().await.ok()??);
                continue;
            };
            let event = String::from_utf8(self.unread.drain(..end + 2).collect()).unwrap();
            let fields: BTreeMap<_, _> = event.lines().filter_map(|line| line.split_once(": ")).collect();
            self.last_id = fields["id"].to_owned();
            if fields["event"] == wanted {
                return Some(serde_json::from_str(fields["data"]).unwrap());
            }
        }
    }
}
