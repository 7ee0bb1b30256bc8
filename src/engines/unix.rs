//! Keeps an engine, and whatever it starts, from outliving us.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process_group};

/// Waits until its input closes, and then ends its whole group. No word of the user's is in it.
const KEEPER: &str = "read -r nothing; kill -s KILL 0";

/// A process group, which also keeps the terminal's Ctrl-C from its members. It is ended when this
/// is dropped. If we are killed, and so drop nothing, the keeper that leads it sees to that.
pub struct Family {
    keeper: Child,
}

impl Family {
    pub fn new() -> io::Result<Self> {
        let keeper = Command::new("/bin/sh")
            .args(["-c", KEEPER])
            .env_clear()
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()?;
        Ok(Self { keeper })
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        command.process_group(self.group().as_raw_pid()).spawn()
    }

    /// The number is ours until the keeper has been waited for.
    fn group(&self) -> Pid {
        Pid::from_child(&self.keeper)
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        let _ = kill_process_group(self.group(), Signal::KILL);
        let _ = self.keeper.wait();
    }
}
