//! Downloads from the registry, over HTTP or from a folder.

use std::fs::File;
use std::io::{self, Read};
use std::time::{Duration, SystemTime};

use shipctl_engine::internal::diagnostic::limits::FILE_BYTES;
use shipctl_engine::internal::host::Host;
use shipctl_engine::internal::host::address::is_secure;
use shipctl_engine::internal::registry::sync::{Fetch, FetchError};
use ureq::http::{Response, header};
use ureq::tls::RootCerts;
use ureq::{Agent, Body};
use url::Url;

use super::http;

const ATTEMPTS: u32 = 3;
const REDIRECTS: usize = 5;
const FIRST_PAUSE: Duration = Duration::from_millis(250);
/// A server that asks for more patience than this is not asked again.
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const REQUEST_TIMEOUT: Duration = Duration::from_secs(30);

pub(crate) struct Downloader {
    agent: Agent,
    token: Option<String>,
}

/// Why one attempt gave no bytes.
enum Failure {
    Final(FetchError),
    Transient { reason: String, retry_after: Option<Duration> },
}

impl Failure {
    fn transient(reason: impl ToString) -> Self {
        Self::Transient { reason: reason.to_string(), retry_after: None }
    }

    fn refused(reason: impl ToString) -> Self {
        Self::Final(FetchError::Refused(reason.to_string()))
    }
}

impl Fetch for Downloader {
    fn get(&self, url: &Url) -> Result<Vec<u8>, FetchError> {
        if url.scheme() == "file" {
            return read_file(url);
        }
        let mut attempt = 1;
        loop {
            let (reason, pause) = match self.follow(url) {
                Ok(bytes) => return Ok(bytes),
                Err(Failure::Final(error)) => return Err(error),
                Err(Failure::Transient { reason, retry_after }) => {
                    (reason, retry_after.unwrap_or(FIRST_PAUSE * attempt))
                }
            };
            if pause > LONGEST_PAUSE {
                return Err(FetchError::Unreachable(format!(
                    "{reason}, and it asks to wait {} s",
                    pause.as_secs()
                )));
            }
            if attempt == ATTEMPTS {
                return Err(FetchError::Unreachable(format!("{reason} (tried {ATTEMPTS} times)")));
            }
            std::thread::sleep(pause);
            attempt += 1;
        }
    }
}

impl Downloader {
    pub(crate) fn new(host: &dyn Host) -> Self {
        Self::with(host.env("SHIP_API_TOKEN"), http::roots(host), REQUEST_TIMEOUT)
    }

    fn with(token: Option<String>, roots: RootCerts, timeout: Duration) -> Self {
        let config = http::client(roots, timeout).timeout_connect(Some(CONNECT_TIMEOUT));
        Self { agent: config.build().into(), token: token.map(|token| token.trim().to_owned()) }
    }

    /// Follows redirects by hand, because the token must stay with the registry's origin.
    fn follow(&self, start: &Url) -> Result<Vec<u8>, Failure> {
        let (mut url, mut token) = (start.clone(), self.token.as_deref());
        for _ in 0..=REDIRECTS {
            let mut response = self.send(&url, token)?;
            let status = response.status();
            return Err(match status.as_u16() {
                200 => match read_capped(response.body_mut().as_reader()) {
                    Ok(bytes) => return bytes.map_err(Failure::Final),
                    Err(error) => {
                        Failure::transient(format_args!("the download broke off: {error}"))
                    }
                },
                301..=303 | 307 | 308 => {
                    url = redirect(&url, text_of(&response, header::LOCATION))?;
                    token = token.filter(|_| url.origin() == start.origin());
                    continue;
                }
                code @ (401 | 403) => Failure::Final(FetchError::Denied(code)),
                404 => Failure::Final(FetchError::Missing),
                410 => Failure::Final(FetchError::Gone),
                408 | 429 | 500.. => Failure::Transient {
                    reason: format!("the server answers {status}"),
                    retry_after: text_of(&response, header::RETRY_AFTER)
                        .and_then(|text| pause(text, SystemTime::now())),
                },
                _ => Failure::refused(format_args!("the server answers {status}")),
            });
        }
        Err(Failure::refused(format_args!("it redirects more than {REDIRECTS} times")))
    }

    fn send(&self, url: &Url, token: Option<&str>) -> Result<Response<Body>, Failure> {
        let mut request = http::route(self.agent.get(url.as_str()), url);
        if let Some(token) = token {
            let value = header::HeaderValue::try_from(format!("Bearer {token}"));
            let value = value.map_err(|_| {
                Failure::refused("`SHIP_API_TOKEN` holds a character that HTTP cannot send")
            })?;
            request = request.header(header::AUTHORIZATION, value);
        }
        request.call().map_err(|error| match (http::distrust(&error), error) {
            // That is not being offline.
            (Some(reason), _) => Failure::refused(reason),
            (_, ureq::Error::Timeout(_)) => Failure::transient("no answer in time"),
            (_, ureq::Error::Io(error)) => Failure::transient(error),
            (_, error) => Failure::transient(error),
        })
    }
}

fn text_of(response: &Response<Body>, name: header::HeaderName) -> Option<&str> {
    response.headers().get(name)?.to_str().ok()
}

fn redirect(from: &Url, location: Option<&str>) -> Result<Url, Failure> {
    let to = location.and_then(|location| from.join(location).ok());
    let to = to.ok_or_else(|| Failure::refused("it redirects, but not to a URL"))?;
    if !is_secure(&to) || from.scheme() == "https" && to.scheme() != "https" {
        return Err(Failure::refused(format_args!("it redirects to {to}, which is not HTTPS")));
    }
    Ok(to)
}

/// `Retry-After` is a number of seconds or a date.
fn pause(retry_after: &str, now: SystemTime) -> Option<Duration> {
    let until = || {
        Some(httpdate::parse_http_date(retry_after).ok()?.duration_since(now).unwrap_or_default())
    };
    retry_after.parse().ok().map(Duration::from_secs).or_else(until)
}

fn read_file(url: &Url) -> Result<Vec<u8>, FetchError> {
    let path = url.to_file_path().map_err(|()| FetchError::Missing)?;
    // A registry's whole folder that is gone, such as a share that is not mounted, is an outage.
    if path.ends_with("manifest") && path.parent().is_some_and(|folder| !folder.exists()) {
        return Err(FetchError::Unreachable(
            "its folder is not there; check `api.registry_url`".into(),
        ));
    }
    // Only a regular file, since opening a FIFO would wait for ever.
    if !path.is_file() {
        return Err(FetchError::Missing);
    }
    File::open(path)
        .and_then(read_capped)
        .map_err(|error| FetchError::Refused(error.to_string()))?
}

/// Counts bytes after decompression, so that a small body cannot unpack into a huge one.
fn read_capped(reader: impl Read) -> io::Result<Result<Vec<u8>, FetchError>> {
    let mut bytes = Vec::new();
    reader.take(FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(if bytes.len() > FILE_BYTES { Err(FetchError::TooLarge) } else { Ok(bytes) })
}

#[cfg(test)]
mod tests {
    use std::net::TcpListener;

    use super::*;

    #[test]
    fn a_redirect_never_leads_to_plain_http_or_to_a_file() {
        let allows = |from: &str, to| redirect(&from.parse().unwrap(), Some(to)).is_ok();
        assert!(
            allows("https://a.example/x", "/y") && allows("https://a.example", "https://b.example")
        );
        assert!(allows("http://localhost:1", "http://localhost:2"));
        for to in ["http://a.example", "http://localhost", "file:///x"] {
            assert!(!allows("https://a.example", to), "{to}");
        }
        assert!(!allows("http://localhost", "http://a.example"));
    }

    #[test]
    fn retry_after_is_seconds_or_a_date() {
        let pause = |text| pause(text, SystemTime::UNIX_EPOCH).map(|pause| pause.as_secs());
        assert_eq!(
            ["7", "Thu, 01 Jan 1970 00:01:00 GMT", "soon"].map(pause),
            [Some(7), Some(60), None]
        );
    }

    #[test]
    fn a_server_that_never_answers_is_given_up_on() {
        let silent = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}/manifest", silent.local_addr().unwrap()).parse().unwrap();
        let got = Downloader::with(None, RootCerts::WebPki, Duration::from_millis(20)).get(&url);
        assert_eq!(got, Err(FetchError::Unreachable("no answer in time (tried 3 times)".into())));
    }
}
