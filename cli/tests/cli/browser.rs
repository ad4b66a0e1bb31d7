//! Headless Chromium, driven through the WebDriver protocol.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::MetadataExt;
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::support::World;

pub(crate) const TAB: char = '\u{e004}';
pub(crate) const ENTER: char = '\u{e007}';
pub(crate) const ESCAPE: char = '\u{e00c}';
pub(crate) const UP: char = '\u{e013}';
pub(crate) const RIGHT: char = '\u{e014}';
pub(crate) const DOWN: char = '\u{e015}';

pub(crate) struct Browser {
    driver: Child,
    agent: ureq::Agent,
    session: String,
}

impl Browser {
    pub(crate) fn new(world: &World) -> Self {
        let mut driver = world.command("chromedriver");
        let mut driver = driver.arg("--port=0").stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(driver.stdout.take().unwrap()).lines().map_while(Result::ok);
        let port = lines.find_map(|line| {
            Some(line.split_once("successfully on port ")?.1.trim_end_matches('.').to_owned())
        });
        std::thread::spawn(move || lines.count());
        let agent = ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build();
        let session = format!("http://127.0.0.1:{}/session", port.unwrap());
        let mut browser = Self { driver, agent: agent.into(), session };

        // No name resolves, so that nothing leaves the machine.
        let mut args = vec!["--headless", "--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND"];
        // Chromium cannot sandbox itself as root, which is who runs it in many containers.
        args.extend((world.root.metadata().unwrap().uid() == 0).then_some("--no-sandbox"));
        let mut options = json!({ "args": args });
        if let Ok(binary) = std::env::var("CHROMIUM") {
            options["binary"] = binary.into();
        }
        let wanted =
            json!({ "capabilities": { "alwaysMatch": { "goog:chromeOptions": options } } });
        let id = browser.post("", wanted)["sessionId"].as_str().unwrap().to_owned();
        browser.session += &format!("/{id}");
        browser.resize(1200, 800);
        browser
    }

    #[track_caller]
    fn post(&self, command: &str, body: Value) -> Value {
        let request = self.agent.post(format!("{}{command}", self.session));
        let mut response = request.send(body.to_string()).unwrap();
        let answer = response.body_mut().read_to_string().unwrap();
        assert!(response.status().is_success(), "{command} {body}: {answer}");
        serde_json::from_str::<Value>(&answer).unwrap()["value"].take()
    }

    pub(crate) fn resize(&self, width: u32, height: u32) {
        self.post("/window/rect", json!({ "width": width, "height": height }));
    }

    pub(crate) fn open(&self, url: &str) {
        self.post("/url", json!({ "url": url }));
    }

    pub(crate) fn back(&self) {
        self.post("/back", json!({}));
    }

    #[track_caller]
    pub(crate) fn click(&self, selector: &str) {
        let found = self.post("/element", json!({ "using": "css selector", "value": selector }));
        let id = found.as_object().unwrap().values().next().unwrap().as_str().unwrap();
        self.post(&format!("/element/{id}/click"), json!({}));
    }

    pub(crate) fn press(&self, keys: &[char]) {
        let strokes = keys
            .iter()
            .flat_map(|key| ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key })));
        let keyboard = json!({ "type": "key", "id": "keys", "actions": Vec::from_iter(strokes) });
        self.post("/actions", json!({ "actions": [keyboard] }));
    }

    /// Once the page has handled the events that are due.
    #[track_caller]
    pub(crate) fn eval(&self, expression: &str) -> Value {
        let script =
            format!("requestAnimationFrame(() => setTimeout(() => arguments[0]({expression})))");
        self.post("/execute/async", json!({ "script": script, "args": [] }))
    }

    /// What can be seen of an element.
    #[track_caller]
    pub(crate) fn text(&self, selector: &str) -> String {
        let text = self.eval(&format!("document.querySelector({selector:?}).innerText"));
        text.as_str().unwrap().to_owned()
    }

    #[track_caller]
    pub(crate) fn shows(&self, selector: &str, parts: &[&str]) {
        let text = self.text(selector);
        let mut rest = text.as_str();
        for part in parts {
            rest = rest
                .split_once(part)
                .unwrap_or_else(|| panic!("no {part:?} in turn in:\n{text}"))
                .1;
        }
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.agent.delete(&self.session).call();
        let _ = self.driver.kill().and_then(|()| self.driver.wait());
    }
}
