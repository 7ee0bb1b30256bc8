//! Keeps an engine, and whatever it starts, from outliving us.

use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::{io, ptr};

use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation,
    SetInformationJobObject,
};
use windows_sys::Win32::System::Threading::CREATE_NO_WINDOW;

/// A job. Windows ends its processes when the handle closes, which it does however we end.
pub struct Family {
    job: OwnedHandle,
}

#[expect(unsafe_code, reason = "the standard library has no job objects")]
impl Family {
    pub fn new() -> io::Result<Self> {
        // SAFETY: both arguments may be null, and the result is a new handle that is ours, or null.
        let handle =
            unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null())) };
        let job = OwnedHandle::try_from(handle).map_err(|_| io::Error::last_os_error())?;

        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        // SAFETY: the pointer and the size are those of `limits`, which is of the kind that is named.
        let is_set = unsafe {
            SetInformationJobObject(
                job.as_raw_handle(),
                JobObjectExtendedLimitInformation,
                ptr::from_ref(&limits).cast(),
                size_of_val(&limits) as u32,
            )
        };
        match is_set {
            0 => Err(io::Error::last_os_error()),
            _ => Ok(Self { job }),
        }
    }

    /// With no share in our console, the child does not hear its Ctrl-C.
    pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        let mut child = command.creation_flags(CREATE_NO_WINDOW).spawn()?;
        // SAFETY: both handles are open.
        let has_joined =
            unsafe { AssignProcessToJobObject(self.job.as_raw_handle(), child.as_raw_handle()) };
        // A child that has already ended can join nothing, and needs no keeping.
        if has_joined == 0 && child.try_wait()?.is_none() {
            let error = io::Error::last_os_error();
            child.kill()?;
            return Err(error);
        }
        Ok(child)
    }
}
