//! Holds a cache to the signed manifest that it was filled from. This needs no network.

use std::sync::Arc;

use minisign_verify::PublicKey;

use super::Manifest;
use super::cache_contents::{CacheContents, Cached};
use super::last_sync;
use crate::adapter::Channel;

/// Gives each entry the standing that is signed, whatever its `.meta.json` says, and returns the
/// signed manifest. `Err` is the reason not to trust the cache.
pub(super) fn verify(contents: &mut CacheContents, keys: &[PublicKey]) -> Result<Manifest, String> {
    let Some(signed) = contents.last_sync.as_ref().and_then(|last| last.signed.as_ref()) else {
        return match contents.sound.is_empty() && contents.profiles.profiles.is_empty() {
            true => Ok(Manifest::default()),
            false => Err("it was filled without a signature".to_owned()),
        };
    };
    signed.check(keys).map_err(|flaw| format!("its manifest fails, since {flaw}"))?;
    let manifest = Manifest::parse(last_sync::FILE, signed.manifest.as_bytes())
        .map_err(|error| error.first().message.clone())?;

    for Cached { folder, meta, adapter } in &mut contents.sound {
        let entry = manifest.get(adapter.id(), &adapter.front.version);
        let entry = entry.filter(|entry| entry.content_sha256 == meta.content_sha256);
        let standing = &entry.ok_or(format!("`{folder}` is not what was signed"))?.standing;
        if adapter.front.standing != *standing {
            let signed = adapter.with_front(|front| front.standing = standing.clone());
            *adapter = Arc::new(signed.map_err(|error| error.first().message.clone())?);
        }
    }
    // The channel may have changed since the sync.
    let is_listed = |channel| contents.profiles.are(&manifest.profiles_on(channel));
    if !is_listed(Channel::Stable) && !is_listed(Channel::Edge) {
        return Err("its profiles are not those that were signed".to_owned());
    }
    Ok(manifest)
}
