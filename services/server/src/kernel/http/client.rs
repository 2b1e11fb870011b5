use std::time::Duration;

/// An HTTP client for the few services that we call. It follows no redirect, since requests carry secrets.
pub fn client() -> reqwest::Result<reqwest::Client> {
    builder().timeout(Duration::from_secs(10)).build()
}

pub fn builder() -> reqwest::ClientBuilder {
    choose_cryptography();
    reqwest::Client::builder().user_agent("Floorcraft").redirect(reqwest::redirect::Policy::none())
}

/// Installs the TLS crypto provider. Call it before any HTTP client is built.
pub fn choose_cryptography() {
    #[expect(deprecated, reason = "the database, mail and S3 clients use ring too, and it builds without CMake")]
    let _ = rustls::crypto::ring::default_provider().install_default();
}
