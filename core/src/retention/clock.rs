//! Confirming the system clock.

use crate::{Cx, Result, Time, request, schema::retention::SweepRow, transaction::audit::NewEntry};

request! {
    /// Confirms that the system clock is right, after the sweep has refused a jump of over a year.
    ConfirmClock { reason: String }
}

pub(crate) fn confirm_clock(cx: &mut Cx, request: ConfirmClock) -> Result<Time> {
    crate::limits::reason(&request.reason)?;
    let row = SweepRow::load(&mut cx.db, cx.now)?;
    cx.db.put(&SweepRow { trusted_at: cx.now, ..row });
    cx.audit(NewEntry::new("retention.clock.confirm").reason(request.reason.as_str()))?;
    Ok(cx.now)
}
