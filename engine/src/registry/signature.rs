//! The owner's minisign signature of a manifest. shipctl only ever checks one.

use std::fs;
use std::path::Path;

use minisign_verify::{PublicKey, Signature};
use serde::{Deserialize, Serialize};

use super::MANIFEST;
use crate::diagnostic::{Diagnostic, Problem};
use crate::path::RepoPath;
use crate::repo::Reader;
use crate::repo::config::public_key;
use crate::syntax::text;

/// The signature's name in a registry.
pub(super) const SIGNATURE: &str = "manifest.minisig";
/// Where an owner may leave the public key, for `publish` alone. No adopter trusts that copy.
const PUBLIC_KEY: &str = "minisign.pub";

crate::problems! {
    enum OwnersProblem {
        Stale { signature: String, command: String } => HashMismatch "signature-stale",
            "`{signature}` is stale: it does not sign the manifest as that is now, so adopters who check it will refuse both",
            "run `{command}` before you upload the folder";
    }
}

/// Why a signature is not accepted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Flaw {
    Malformed,
    OtherKey,
    OtherText,
}

impl std::fmt::Display for Flaw {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Malformed => "the signature is not one that minisign wrote",
            Self::OtherKey => "it is signed with another key",
            Self::OtherText => "it has changed since it was signed",
        })
    }
}

/// A manifest and its signature, both as they were served.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Signed {
    pub(super) manifest: String,
    signature: String,
}

impl Signed {
    pub(super) fn new(manifest: &[u8], signature: &[u8]) -> Self {
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Self { manifest: text(manifest), signature: text(signature) }
    }

    /// Passes if one of `keys` signed it.
    pub(super) fn check(&self, keys: &[PublicKey]) -> Result<(), Flaw> {
        let signature = Signature::decode(&self.signature).map_err(|_| Flaw::Malformed)?;
        // Git may have given the file CRLF since, which changes nothing that it says.
        let as_served = self.manifest.as_bytes();
        let texts = [as_served, &text::normalize(as_served)];
        let mut flaw = Flaw::OtherKey;
        for (key, text) in keys.iter().flat_map(|key| texts.map(|text| (key, text))) {
            // Before 0.11, minisign signed the text itself and not its hash.
            match key.verify(text, &signature, true) {
                Ok(()) => return Ok(()),
                Err(minisign_verify::Error::UnexpectedKeyId) => {}
                Err(_) => flaw = Flaw::OtherText,
            }
        }
        Err(flaw)
    }
}

/// A warning if the registry at `out` has a signature that is not of its manifest. Without the
/// public key, all that shows this is that the manifest was written later.
pub(super) fn staleness(registry: &Reader, out: &Path, has_changed: bool) -> Option<Diagnostic> {
    let read = |name: &str| registry.read(&RepoPath::trusted(name)).ok().flatten();
    let signed = Signed::new(&read(MANIFEST)?.bytes, &read(SIGNATURE)?.bytes);
    let keys = read(PUBLIC_KEY).and_then(|it| public_key::keys_in(str::from_utf8(&it.bytes).ok()?));
    let written = |name| fs::metadata(out.join(name)).and_then(|it| it.modified()).ok();
    let is_stale = match keys {
        Some(keys) => signed.check(&keys).is_err(),
        None => has_changed || written(SIGNATURE) < written(MANIFEST),
    };
    let [signature, manifest] = [SIGNATURE, MANIFEST].map(|it| out.join(it).display().to_string());
    let command = shlex::try_join(["minisign", "-Sm", &manifest]).unwrap_or_default();
    is_stale.then(|| OwnersProblem::Stale { signature, command }.warning())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What minisign 0.12 made of `{}` and a newline.
    const KEY: &str = "RWQB4LoZWCXBoWpgp79IAeWF3f0jxpU/6I2o4z1VEOGTUC4T33XqcMPJ";
    const SIGNED: &str = "untrusted comment: signature from minisign secret key\n\
        RUQB4LoZWCXBoUk3D1h9DnYQ1viPhWSdcy71OT4QTxiHUCdOQ75TGA7xdvg2fhxTjpoFRMHIkKn7BZsH+RkLkjlpqokmTkgotwc=\n\
        trusted comment: ours\n\
        CPDHThh7PqrjtC2fr7RKjpC0MNrBAae0LKKTVhBKKq6B1Hpz2geXesgM2QB34/zLsqqJa3T7dFMqs86U5BcQAQ==\n";

    fn check(manifest: &str, signature: &str, keys: &str) -> Result<(), Flaw> {
        let keys = public_key::keys_in(keys).unwrap();
        Signed::new(manifest.as_bytes(), signature.as_bytes()).check(&keys)
    }

    #[test]
    fn minisigns_own_signature_passes_however_the_two_files_are_saved() {
        let for_windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
        assert_eq!(check("{}\n", SIGNED, KEY), Ok(()));
        assert_eq!(check(&for_windows("{}\n"), &for_windows(SIGNED), KEY), Ok(()));
    }

    #[test]
    fn each_flaw_is_told_from_the_others() {
        let other = "RWQf6LRCGA9i53mlYecO4IzT51TGPpvWucNSCh1CBM0QTaLn73Y7GFO3";
        assert_eq!(check("{}\n", SIGNED, other), Err(Flaw::OtherKey));
        assert_eq!(check("{}\n", SIGNED, &format!("{other} {KEY}")), Ok(()));
        assert_eq!(check("{ }\n", SIGNED, &format!("{KEY} {other}")), Err(Flaw::OtherText));
        assert_eq!(check("{}\n", &SIGNED.replace("ours", "mine"), KEY), Err(Flaw::OtherText));
        for end in 0..SIGNED.trim_end().len() {
            assert!(check("{}\n", &SIGNED[..end], KEY).is_err(), "{end}");
        }
        assert_eq!(check("{}\n", "<html>", KEY), Err(Flaw::Malformed));
    }
}
