//! Ctrl-C, and the requests to end that are like it.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, Once, PoisonError};
use std::{fs, process};

/// What a shell reports for a program that Ctrl-C ended.
pub(crate) const EXIT_CODE: u8 = 130;

/// From now on an interrupt only sets this flag, and the caller must wind up.
pub(crate) fn flag() -> Result<&'static AtomicBool, ctrlc::Error> {
    static FLAG: AtomicBool = AtomicBool::new(false);
    ctrlc::set_handler(|| FLAG.store(true, Ordering::Relaxed)).map(|()| &FLAG)
}

/// Has an interrupt remove this file on its way out, in place of any named before.
pub(crate) fn discard_on_exit(draft: &Path) {
    static DRAFT: Mutex<Option<PathBuf>> = Mutex::new(None);
    static HANDLER: Once = Once::new();
    let current = || DRAFT.lock().unwrap_or_else(PoisonError::into_inner);
    *current() = Some(draft.into());
    HANDLER.call_once(|| {
        // This fails where the signals are ignored, as under nohup, and they should stay so.
        let _ = ctrlc::try_set_handler(move || {
            let _ = current().as_ref().map(fs::remove_file);
            process::exit(EXIT_CODE.into());
        });
    });
}
