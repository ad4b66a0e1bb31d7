//! The real machine, with its network.

use std::path::Path;

use shipctl_engine::internal::host::address::is_link_local;
use shipctl_engine::internal::host::{CommandOutput, Host, HostError, System};
use url::Url;

use super::http;

/// The engine's [`System`], which has no HTTP client, with one.
#[derive(Debug)]
pub(crate) struct OnlineHost(System);

impl OnlineHost {
    pub(crate) fn new(root: &Path) -> Self {
        Self(System::new(root))
    }
}

impl Host for OnlineHost {
    fn env(&self, name: &str) -> Option<String> {
        self.0.env(name)
    }

    fn has_program(&self, name: &str) -> bool {
        self.0.has_program(name)
    }

    fn run(&self, argv: &[&str]) -> Result<CommandOutput, HostError> {
        self.0.run(argv)
    }

    fn head(&self, url: &Url, _wanted: u16) -> Result<u16, HostError> {
        // Behind a proxy a name may not resolve here, and the request can still succeed.
        let addresses = url.socket_addrs(|| None).unwrap_or_default();
        if addresses.iter().any(|address| is_link_local(address.ip())) {
            return Err(HostError::Failed("the name leads to a link-local address".into()));
        }
        let agent = http::client(http::roots(self), System::TIMEOUT).build().new_agent();
        let response = http::route(agent.head(url.as_str()), url).call().map_err(|error| {
            HostError::Failed(http::distrust(&error).unwrap_or_else(|| error.to_string()))
        })?;
        Ok(response.status().as_u16())
    }
}
