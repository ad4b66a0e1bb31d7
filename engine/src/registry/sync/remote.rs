//! Where the registry is, and what its answers mean.

use minisign_verify::PublicKey;
use url::Url;

use crate::adapter::Adapter;
use crate::diagnostic::limits::{FILE_BYTES, LimitProblem};
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::host::address::is_secure;
use crate::path::RepoPath;
use crate::registry::signature::{Flaw, SIGNATURE, Signed};
use crate::registry::{MANIFEST, Manifest, ManifestEntry, ProfileEntry, content_sha256};
use crate::repo::config::Api;

/// Gets the bytes at a URL of the registry. Timeouts, retries and credentials are its business.
pub trait Fetch {
    fn get(&self, url: &Url) -> Result<Vec<u8>, FetchError>;
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum FetchError {
    /// 404, or no such file.
    Missing,
    /// 410.
    Gone,
    /// 401 or 403.
    Denied(u16),
    /// Over [`FILE_BYTES`].
    TooLarge,
    /// An answer that asking again will not change.
    Refused(String),
    /// No answer, a part of one, or an overloaded server: the cases that `offline_ok` is for.
    Unreachable(String),
}

crate::problems! {
    enum RemoteProblem {
        Address { key: &'static str, why: String } => Config "registry-url-invalid",
            "the registry's address in `{key}` {why}",
            "use an https:// or file:// URL with no query; a token goes in `SHIP_API_TOKEN`";
        NoManifest { url: Url } => NotFound "no-registry",
            "there is no adapter registry here: {url} does not exist",
            "set `api.registry_url` in `.ship/config.yml` to a folder written by `shipctl adapter publish`";
        Missing { url: Url } => NotFound "download-missing",
            "the manifest lists {url}, but that does not exist",
            "try again once the registry is fully uploaded, or tell its owner";
        Gone { url: Url } => NotFound "download-gone",
            "{url} has been withdrawn (HTTP 410)",
            "pin another version under `artifacts.pins`, or ask the registry's owner";
        Denied { url: Url, status: u16 } => Network "registry-denied",
            "access to {url} is denied (HTTP {status})",
            "set `SHIP_API_TOKEN` to a token that the registry accepts";
        Refused { url: Url, reason: String } => Network "download-refused",
            "cannot fetch {url}: {reason}",
            "check `api.registry_url`, or tell the registry's owner";
        Unreachable { url: Url, reason: String } => Network "registry-unreachable",
            "cannot fetch {url}: {reason}",
            "check the network and `api.registry_url`, then run `shipctl sync` again";
        Hash { url: Url, listed: String } => HashMismatch "hash-mismatch",
            "{url} does not have the hash that the manifest lists, {listed}",
            "nothing of it was kept; tell the registry's owner, since the file was changed or damaged";
        Unsigned { url: Url, reason: String } => HashMismatch "signature-missing",
            "`api.public_key` is set, and the signature {url} is missing: {reason}",
            "nothing was fetched; have the registry's owner run `minisign -Sm {MANIFEST}` and upload `{SIGNATURE}`";
        Signature { url: Url, flaw: Flaw } => HashMismatch "signature-wrong",
            "{url} is refused under `api.public_key`: {flaw}",
            "nothing was fetched; try again in case an upload is under way, and then ask the owner to sign it, or for the current key";
        Mislabelled { url: Url, listed: String, found: String } => Invalid "download-mislabelled",
            "{url} is listed as {listed}, but holds {found}",
            "nothing of it was kept; tell the registry's owner";
    }
}

pub(super) fn is_unreachable(error: &Error) -> bool {
    matches!(error.first().problem(), Some(RemoteProblem::Unreachable { .. }))
}

pub(super) fn is_withdrawn(error: &Error) -> bool {
    matches!(
        error.first().problem(),
        Some(RemoteProblem::Missing { .. } | RemoteProblem::Gone { .. })
    )
}

pub(super) struct Remote<'a> {
    /// Ends in a slash.
    pub(super) root: Url,
    fetch: &'a dyn Fetch,
}

impl<'a> Remote<'a> {
    /// `None` if no registry is configured.
    pub(super) fn new(api: &Api, fetch: &'a dyn Fetch) -> Result<Option<Self>> {
        let (key, text) = match (&api.registry_url, &api.base_url) {
            (Some(text), _) => ("api.registry_url", text),
            (None, Some(text)) => ("api.base_url", text),
            (None, None) => return Ok(None),
        };
        // The address is not repeated, in case it holds a password.
        let root = parse_root(text).map_err(|why| RemoteProblem::Address { key, why })?;
        Ok(Some(Self { root, fetch }))
    }

    pub(super) fn url(&self, path: &str) -> Url {
        let mut url = self.root.clone();
        url.set_path(&format!("{}{path}", self.root.path()));
        url
    }

    /// With any `keys`, it is not read until one of them has proved to have signed it.
    pub(super) fn manifest(&self, keys: &[PublicKey]) -> Result<(Manifest, Option<Signed>)> {
        let url = self.url(MANIFEST);
        let bytes = self.fetch.get(&url).map_err(|error| match error {
            FetchError::Missing | FetchError::Gone => {
                RemoteProblem::NoManifest { url: url.clone() }.into()
            }
            error => explain(url.clone(), error),
        })?;
        if keys.is_empty() {
            return Ok((Manifest::parse(url.as_str(), &bytes)?, None));
        }
        let signed = Signed::new(&bytes, &self.signature()?);
        signed.check(keys).map_err(|flaw| RemoteProblem::Signature { url: url.clone(), flaw })?;
        Ok((Manifest::parse(url.as_str(), signed.manifest.as_bytes())?, Some(signed)))
    }

    /// The server has just given the manifest, so no failure here counts as an outage.
    fn signature(&self) -> Result<Vec<u8>, Diagnostic> {
        let url = self.url(SIGNATURE);
        self.fetch.get(&url).map_err(|error| {
            let reason = match error {
                FetchError::Missing | FetchError::Gone => "it does not exist".to_owned(),
                FetchError::Denied(status) => format!("access is denied (HTTP {status})"),
                FetchError::TooLarge => "it is too large".to_owned(),
                FetchError::Refused(reason) | FetchError::Unreachable(reason) => reason,
            };
            RemoteProblem::Unsigned { url, reason }.into()
        })
    }

    fn download(&self, path: &RepoPath) -> Result<(Url, Vec<u8>)> {
        let url = self.url(path.as_str());
        let bytes = self.fetch.get(&url).map_err(|error| explain(url.clone(), error))?;
        Ok((url, bytes))
    }

    /// The adapter, once it has proved to be what `entry` says.
    pub(super) fn adapter(&self, entry: &ManifestEntry) -> Result<Adapter> {
        let (url, bytes) = self.download(&entry.url)?;
        let is_listed = |text: &str| content_sha256(text) == entry.content_sha256;
        // The second hash is of the text as the cache will keep it, with its line endings made LF.
        let adapter = str::from_utf8(&bytes)
            .is_ok_and(is_listed)
            .then(|| Adapter::parse(url.as_str(), &bytes));
        let Some(mut adapter) =
            adapter.transpose()?.filter(|adapter| is_listed(adapter.source.text()))
        else {
            return Err(RemoteProblem::Hash { url, listed: entry.content_sha256.clone() }.into());
        };
        let found = ManifestEntry::of(&adapter).label();
        if found != entry.label() {
            return Err(RemoteProblem::Mislabelled { url, listed: entry.label(), found }.into());
        }
        adapter.front.standing = entry.standing.clone();
        Ok(adapter)
    }

    /// The profile's text, once it has proved to be what `entry` says.
    pub(super) fn profile(&self, entry: &ProfileEntry) -> Result<String> {
        let (url, bytes) = self.download(&entry.url)?;
        let listed = entry.content_sha256.clone();
        Ok(entry.text_of(&bytes).ok_or(RemoteProblem::Hash { url, listed })?)
    }
}

fn parse_root(text: &str) -> Result<Url, String> {
    let mut url = Url::parse(text).map_err(|error| format!("is not a URL: {error}"))?;
    let why = if url.scheme() == "file" && url.has_host() {
        "names a host; a folder on this machine is written file:///path"
    } else if url.scheme() != "file" && !is_secure(&url) {
        "is not HTTPS"
    } else if !url.username().is_empty() || url.password().is_some() {
        "holds a user name or password"
    } else if url.query().is_some() || url.fragment().is_some() {
        "has a query or fragment"
    } else {
        url.set_path(&format!("{}/", url.path().trim_end_matches('/')));
        return Ok(url);
    };
    Err(why.to_owned())
}

fn explain(url: Url, error: FetchError) -> Diagnostic {
    match error {
        FetchError::Missing => RemoteProblem::Missing { url }.into(),
        FetchError::Gone => RemoteProblem::Gone { url }.into(),
        FetchError::Denied(status) => RemoteProblem::Denied { url, status }.into(),
        FetchError::Unreachable(reason) => RemoteProblem::Unreachable { url, reason }.into(),
        FetchError::Refused(reason) => RemoteProblem::Refused { url, reason }.into(),
        FetchError::TooLarge => {
            let reason = LimitProblem::TooLarge { what: "it".to_owned(), limit: FILE_BYTES >> 20 }
                .to_string();
            RemoteProblem::Refused { url, reason }.into()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_registry_is_https_loopback_or_a_folder_and_carries_no_credentials() {
        for good in
            ["https://a.example/r", "http://127.0.0.1:8/r/", "http://[::1]/r", "file:///r//"]
        {
            assert_eq!(parse_root(good).unwrap().path(), "/r/");
        }
        for bad in [
            "http://a.example",
            "http://localhost.example",
            "https://u:p@a.example",
            "https://a.example?t=1",
            "file://r/x",
            "r",
        ] {
            assert!(parse_root(bad).is_err(), "{bad}");
        }
    }
}
