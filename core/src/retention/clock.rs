//! Confirming the system clock.

use crate::{Cx, Result, Time, request, transaction::audit::NewEntry};

request! {
    /// Confirms that the system clock is right: after the sweep has refused a jump of over a year, or after a wrong clock
    /// has left a trusted time in the future. It counts for this tenant alone.
    ConfirmClock {
        /// Why this is done, in words for the audit log.
        reason: String,
    }
}

pub(crate) fn confirm_clock(cx: &mut Cx, request: ConfirmClock) -> Result<Time> {
    crate::limits::reason(&request.reason)?;
    cx.trust_clock()?;
    cx.audit(NewEntry::new("retention.clock.confirm").reason(request.reason.as_str()))?;
    Ok(cx.now)
}
