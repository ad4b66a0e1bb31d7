//! The static registry: a `manifest` and the adapters and profiles that it lists. Publishing writes one, and
//! syncing copies from one into a repo's cache.

pub(crate) mod cache;
mod cache_contents;
mod cached_profiles;
mod last_sync;
mod manifest;
mod profile_entry;
mod publish;
mod publish_profiles;
mod signature;
mod stamp;
pub mod sync;
mod trust;

pub use self::manifest::{MANIFEST, Manifest, ManifestEntry};
pub use self::profile_entry::ProfileEntry;
pub use self::publish::{Listing, Publication, Published, publish, publish_folder};
pub use self::stamp::{check_stamp, content_sha256, stamp, substance};
