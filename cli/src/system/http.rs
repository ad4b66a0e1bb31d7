//! The settings that every HTTP request has, whether `sync` or a check sends it.

use std::io;
use std::time::Duration;

use shipctl_engine::internal::host::Host;
use shipctl_engine::internal::host::address::is_loopback;
use ureq::config::ConfigBuilder;
use ureq::tls::{PemItem, RootCerts, TlsConfig, parse_pem};
use ureq::typestate::AgentScope;
use ureq::{Agent, RequestBuilder};
use url::Url;

/// It follows no redirect, and any status is an answer. ureq reads the proxy from the environment.
pub(super) fn client(roots: RootCerts, timeout: Duration) -> ConfigBuilder<AgentScope> {
    #[expect(deprecated, reason = "rustls prefers aws-lc, whose build needs cmake")]
    let provider = rustls::crypto::ring::default_provider();
    let tls =
        TlsConfig::builder().root_certs(roots).unversioned_rustls_crypto_provider(provider.into());
    Agent::config_builder()
        .tls_config(tls.build())
        .user_agent(concat!("shipctl/", env!("CARGO_PKG_VERSION")))
        .timeout_global(Some(timeout))
        .max_redirects(0)
        .http_status_as_error(false)
}

/// Those in `SSL_CERT_FILE`, or else Mozilla's. As with OpenSSL, a file that cannot be read trusts nobody.
pub(super) fn roots(host: &dyn Host) -> RootCerts {
    let Some(file) = host.env("SSL_CERT_FILE") else { return RootCerts::WebPki };
    let pem = std::fs::read(file).unwrap_or_default();
    let certificates = parse_pem(&pem).map_while(Result::ok).filter_map(|item| match item {
        PemItem::Certificate(certificate) => Some(certificate),
        _ => None,
    });
    certificates.into()
}

/// A proxy's loopback is another machine, and it would see a token in the clear.
pub(super) fn route<B>(request: RequestBuilder<B>, url: &Url) -> RequestBuilder<B> {
    if is_loopback(url) { request.config().proxy(None).build() } else { request }
}

/// What to say if the error is how TLS reports a certificate that is not trusted.
pub(super) fn distrust(error: &ureq::Error) -> Option<String> {
    let ureq::Error::Io(error) = error else { return None };
    (error.kind() == io::ErrorKind::InvalidData)
        .then(|| format!("TLS fails ({error}); `SSL_CERT_FILE` can name a private CA"))
}
